package dev.temples.compiler.generate;

import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Chore;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Lever;
import dev.temples.model.Loot;
import dev.temples.model.Mechanics;
import dev.temples.model.PackedMap;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomMechanics;
import dev.temples.model.Setting;
import dev.temples.model.StairsLock;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes the statements that describe a temple to the builder {@code temple}, leaving out every default. */
final class BuilderCalls {
    private static final int LINE_WIDTH = 110;

    private final Imports imports;
    private final ValueExpressions values;
    private final List<String> chain = new ArrayList<>();

    BuilderCalls(Imports imports, ValueExpressions values) {
        this.imports = imports;
        this.values = values;
    }

    /** Declares the builder, with all of the temple but its floors. */
    String declaration(Temple temple) {
        chain.add(imports.type(TempleBuilder.class) + " temple = " + imports.type(Temple.class) + ".builder("
                + values.of(temple.id()) + ")");
        call("name", values.of(temple.name()));
        callWithText("description", temple.description());
        callWithText("region", temple.region());
        callWithText("theme", temple.theme());
        callWithText("element", temple.element());
        callIf(temple.generated(), "generated");
        callIf(temple.endsInMasterRoom(), "endsInMasterRoom");
        return endWith(temple.properties());
    }

    String emptyFloor(String name) {
        return "temple.floor(" + values.of(name) + ")";
    }

    /** All that the temple declares beyond its rooms, and its map. */
    List<String> mechanics(Temple temple) {
        Mechanics mechanics = temple.mechanics();
        List<String> statements = new ArrayList<>();
        for (Switch declared : mechanics.switches()) {
            statements.add("temple.addSwitch(" + values.of(declared.name()) + ", " + values.arguments(declared.states())
                    + ")");
        }
        addEach("spent", mechanics.spent(), statements);
        addEach("spent", mechanics.holdings(), statements);
        addEach("brings", Amount.of(mechanics.brings()), statements);
        addEach("mayBring", Amount.of(mechanics.mayBring()), statements);
        addEach("dungeon", mechanics.dungeons(), statements);
        if (mechanics.restart()) {
            String method = mechanics.restartsInPlace() ? "restartInPlace" : "restart";
            statements.add("temple." + method + "(" + values.arguments(mechanics.resets()) + ")");
        }
        if (mechanics.endless()) {
            statements.add("temple.endless(true)");
        }
        for (Connection connection : mechanics.connections()) {
            statements.add("temple.connect(" + connection(connection) + ")");
        }
        if (temple.map().isPresent()) {
            String packed = values.of(MapPacker.pack(temple.map().get()));
            statements.add("temple.map(" + imports.type(PackedMap.class) + ".unpack(" + packed + "))");
        }
        return statements;
    }

    private void addEach(String method, List<?> arguments, List<String> statements) {
        for (Object argument : arguments) {
            statements.add("temple." + method + "("
                    + values.of(argument instanceof Amount amount ? shortest(amount) : argument) + ")");
        }
    }

    /** The builder takes one of an item as the item itself. */
    private static Object shortest(Amount amount) {
        return amount.count() == 1 ? amount.item() : amount;
    }

    private String connection(Connection connection) {
        return imports.type(Connection.class) + (connection.bothWays() ? ".between(" : ".oneWay(")
                + values.of(connection.from()) + ", " + values.of(connection.to()) + ")"
                + (connection.needs().isAlways() ? "" : ".needing(" + values.of(connection.needs()) + ")")
                + connection
                        .lock()
                        .map(item -> ".lockedWith(" + values.of(shortest(new Amount(item, connection.price()))) + ")")
                        .orElse("")
                + (connection.onPass().isEmpty()
                        ? ""
                        : ".setting(" + values.list(connection.onPass(), Setting.class) + ")");
    }

    String room(Room room) {
        chain.add("temple.room(" + cell(room.position()) + ", " + imports.qualified(room.type()) + ")");
        callWithText("id", room.id());
        callWithText("name", room.name());
        if (room.id().isEmpty() && room.name().isEmpty()) {
            // A save knows such a room by its token.
            callWithText("token", room.token());
        }
        ways(room);
        if (!room.mechanics().isEmpty()) {
            roomMechanics(room);
        }
        callWithLoot("contents", room.contents());
        callWithLoot("drops", room.drops());
        callWithText("keyId", room.keyId());
        fight(room);
        return endWith(room.properties());
    }

    private void ways(Room room) {
        call("sides", room.sides().values().stream().map(imports::bare).collect(Collectors.joining(", ")));
        room.needs().forEach((direction, need) -> call("needs", imports.qualified(direction) + ", " + values.of(need)));
        room.target().ifPresent(target -> call("target", cell(target)));
        if (room.stairsLock() != StairsLock.NONE) {
            call("stairsLock", imports.qualified(room.stairsLock()));
        }
    }

    private void roomMechanics(Room room) {
        RoomMechanics own = room.mechanics();
        own.conditions()
                .forEach((direction, condition) ->
                        call("needs", imports.qualified(direction) + ", " + values.of(condition)));
        for (Direction side : Direction.values()) {
            if (own.locks().containsKey(side) || own.prices().containsKey(side)) {
                call(
                        "locked",
                        imports.qualified(side) + ", "
                                + values.of(shortest(room.price(side).orElseThrow())));
            }
        }
        callWithList("levers", own.levers(), Lever.class);
        callWithList("onEnter", own.onEnter(), Setting.class);
        callWithList("onTake", own.onTake(), Setting.class);
        callIf(own.automatic(), "automatic");
        if (!own.needs().isAlways()) {
            call("needs", values.of(own.needs()));
        }
        if (own.lock().isPresent() || own.price() > 1) {
            call("locked", values.of(shortest(room.price().orElseThrow())));
        }
        if (own.availability() != Availability.MISSABLE) {
            call("availability", imports.qualified(own.availability()));
        }
        callIf(own.checkpoint(), "checkpoint");
        callIf(own.finale(), "finale");
    }

    private <T> void callWithList(String method, List<T> list, Class<T> elementType) {
        if (!list.isEmpty()) {
            call(method, values.list(list, elementType));
        }
    }

    private void fight(Room room) {
        if (room.sealed() != room.type().sealsByDefault()) {
            call("sealed", String.valueOf(room.sealed()));
        }
        callWithText("questId", room.questId());
        callWithList("questIds", room.questIds(), String.class);
        room.chore().ifPresent(chore -> {
            String beast = chore.beastId().map(id -> values.of(id) + ", ").orElse("");
            String title = chore.title()
                    .map(words -> ".titled(" + values.of(words) + ")")
                    .orElse("");
            call("chore", imports.type(Chore.class) + ".of(" + beast + chore.difficulty() + ")" + title);
        });
    }

    private String cell(Position position) {
        return values.of(position.floor()) + ", " + position.row() + ", " + position.col();
    }

    private void callWithText(String method, Optional<String> text) {
        text.ifPresent(value -> call(method, values.of(value)));
    }

    private void callIf(boolean isOn, String method) {
        if (isOn) {
            call(method, "true");
        }
    }

    private void callWithLoot(String method, Loot loot) {
        if (!loot.isEmpty() || loot.chest().isPresent()) {
            call(method, values.loot(loot));
        }
    }

    private void call(String method, String arguments) {
        chain.add("." + method + "(" + arguments + ")");
    }

    private String endWith(GameData properties) {
        if (!properties.isEmpty()) {
            call("properties", values.of(properties));
        }
        String line = String.join("", chain);
        String statement = line.length() <= LINE_WIDTH ? line : String.join("\n        ", chain);
        chain.clear();
        return statement;
    }
}
