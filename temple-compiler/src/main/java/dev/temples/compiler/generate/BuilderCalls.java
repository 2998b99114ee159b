package dev.temples.compiler.generate;

import static dev.temples.compiler.generate.ValueExpressions.shortest;

import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Direction;
import dev.temples.model.Loot;
import dev.temples.model.Mechanics;
import dev.temples.model.PackedMap;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomMechanics;
import dev.temples.model.StairsLock;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes the statements that describe a temple to the builder {@code temple}, leaving out every default. */
final class BuilderCalls {
    private final Imports imports;
    private final ValueExpressions values;

    BuilderCalls(Imports imports, Members members) {
        this.imports = imports;
        values = new ValueExpressions(imports, members);
    }

    /** Declares the builder, with all of the temple but its floors. */
    String declaration(Temple temple) {
        return new CallChain(values, imports.type(TempleBuilder.class) + " temple = " + imports.type(Temple.class))
                .call("builder", temple.id())
                .call("name", temple.name())
                .callIfAny("description", temple.description())
                .callIfAny("region", temple.region())
                .callIfAny("theme", temple.theme())
                .callIfAny("element", temple.element())
                .callIf(temple.generated(), "generated", true)
                .callIf(temple.endsInMasterRoom(), "endsInMasterRoom", true)
                .callIf(!temple.properties().isEmpty(), "properties", temple.properties())
                .statement();
    }

    /** One call on the builder. */
    String call(String method, Object... arguments) {
        return "temple." + method + "(" + values.arguments(arguments) + ")";
    }

    /** All that the temple declares beyond its rooms, and its map. */
    List<String> mechanics(Temple temple) {
        Mechanics mechanics = temple.mechanics();
        List<String> statements = new ArrayList<>();
        for (Switch declared : mechanics.switches()) {
            List<String> arguments = new ArrayList<>(declared.states());
            arguments.add(0, declared.name());
            statements.add(call("addSwitch", arguments.toArray()));
        }
        addEach("spent", mechanics.spent(), statements);
        addEach("spent", mechanics.holdings(), statements);
        addEach("brings", Amount.of(mechanics.brings()), statements);
        addEach("mayBring", Amount.of(mechanics.mayBring()), statements);
        addEach("dungeon", mechanics.dungeons(), statements);
        if (mechanics.restart()) {
            String method = mechanics.restartsInPlace() ? "restartInPlace" : "restart";
            statements.add(call(method, mechanics.resets().toArray()));
        }
        if (mechanics.endless()) {
            statements.add(call("endless", true));
        }
        addEach("connect", mechanics.connections(), statements);
        if (temple.map().isPresent()) {
            String packed = values.of(PackedMap.pack(temple.map().get()));
            statements.add("temple.map(" + imports.type(PackedMap.class) + ".unpack(" + packed + "))");
        }
        return statements;
    }

    private void addEach(String method, List<?> arguments, List<String> statements) {
        for (Object argument : arguments) {
            statements.add(call(method, argument instanceof Amount amount ? shortest(amount) : argument));
        }
    }

    String room(Room room) {
        Position cell = room.position();
        CallChain chain = new CallChain(values, "temple")
                .call("room", cell.floor(), cell.row(), cell.col(), room.type())
                .callIfAny("id", room.id())
                .callIfAny("name", room.name());
        if (room.id().isEmpty() && room.name().isEmpty()) {
            // A save knows such a room by its token.
            chain.callIfAny("token", room.token());
        }
        addWays(room, chain);
        addMechanics(room, chain);
        return chain.callIf(isGiven(room.contents()), "contents", room.contents())
                .callIf(isGiven(room.drops()), "drops", room.drops())
                .callIfAny("keyId", room.keyId())
                .callIf(room.sealed() != room.type().sealsByDefault(), "sealed", room.sealed())
                .callIfAny("questId", room.questId())
                .callIfAny("questIds", room.questIds())
                .callIfAny("chore", room.chore())
                .callIf(!room.properties().isEmpty(), "properties", room.properties())
                .statement();
    }

    private static boolean isGiven(Loot loot) {
        return !loot.isEmpty() || loot.chest().isPresent();
    }

    private void addWays(Room room, CallChain chain) {
        chain.callWithCode("sides", imports.bare(room.sides().values()));
        addNeeds(room.needs(), chain);
        if (room.target().isPresent()) {
            Position target = room.target().get();
            chain.call("target", target.floor(), target.row(), target.col());
        }
        chain.callIf(room.stairsLock() != StairsLock.NONE, "stairsLock", room.stairsLock());
    }

    private static void addNeeds(Map<Direction, ?> needs, CallChain chain) {
        for (Map.Entry<Direction, ?> need : needs.entrySet()) {
            chain.call("needs", need.getKey(), need.getValue());
        }
    }

    private static void addMechanics(Room room, CallChain chain) {
        RoomMechanics own = room.mechanics();
        addNeeds(own.conditions(), chain);
        for (Direction side : Direction.values()) {
            if (own.locks().containsKey(side) || own.prices().containsKey(side)) {
                chain.call("locked", side, shortest(room.price(side).orElseThrow()));
            }
        }
        chain.callIfAny("levers", own.levers())
                .callIfAny("onEnter", own.onEnter())
                .callIfAny("onTake", own.onTake())
                .callIf(own.automatic(), "automatic", true)
                .callIf(!own.needs().isAlways(), "needs", own.needs());
        if (own.lock().isPresent() || own.price() > 1) {
            chain.call("locked", shortest(room.price().orElseThrow()));
        }
        chain.callIf(own.availability() != Availability.MISSABLE, "availability", own.availability())
                .callIf(own.checkpoint(), "checkpoint", true)
                .callIf(own.finale(), "finale", true);
    }
}
