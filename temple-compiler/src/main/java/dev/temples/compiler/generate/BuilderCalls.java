package dev.temples.compiler.generate;

import dev.temples.model.Chore;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.StairsLock;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes the statements that describe a temple to the builder {@code temple}, leaving out every default. */
final class BuilderCalls {
    private static final int LINE_WIDTH = 110;

    private final Imports imports;
    private final Values values;
    private final List<String> chain = new ArrayList<>();

    BuilderCalls(Imports imports, Values values) {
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
        if (temple.generated()) {
            call("generated", "true");
        }
        if (temple.endsInMasterRoom()) {
            call("endsInMasterRoom", "true");
        }
        return endWith(temple.properties());
    }

    String emptyFloor(String name) {
        return "temple.floor(" + values.of(name) + ")";
    }

    String room(Room room) {
        chain.add("temple.room(" + cell(room.position()) + ", " + imports.qualified(room.type()) + ")");
        callWithText("id", room.id());
        callWithText("name", room.name());
        ways(room);
        callWithLoot("contents", room.contents());
        callWithLoot("drops", room.drops());
        callWithText("keyId", room.keyId());
        fight(room);
        return endWith(room.properties());
    }

    private void ways(Room room) {
        StringJoiner sides = new StringJoiner(", ");
        for (Direction direction : Direction.values()) {
            sides.add(imports.bare(room.side(direction)));
        }
        call("sides", sides.toString());
        for (Map.Entry<Direction, Item> need : room.needs().entrySet()) {
            call("needs", imports.qualified(need.getKey()) + ", " + values.of(need.getValue()));
        }
        if (room.target().isPresent()) {
            call("target", cell(room.target().get()));
        }
        if (room.stairsLock() != StairsLock.NONE) {
            call("stairsLock", imports.qualified(room.stairsLock()));
        }
    }

    private void fight(Room room) {
        if (room.sealed() != room.type().sealsByDefault()) {
            call("sealed", String.valueOf(room.sealed()));
        }
        callWithText("questId", room.questId());
        if (!room.questIds().isEmpty()) {
            call("questIds", values.list(room.questIds(), String.class));
        }
        if (room.chore().isPresent()) {
            Chore chore = room.chore().get();
            String beast =
                    chore.beastId().isPresent() ? values.of(chore.beastId().get()) + ", " : "";
            String title = chore.title().isPresent()
                    ? ".titled(" + values.of(chore.title().get()) + ")"
                    : "";
            call("chore", imports.type(Chore.class) + ".of(" + beast + chore.difficulty() + ")" + title);
        }
    }

    private String cell(Position position) {
        return values.of(position.floor()) + ", " + position.row() + ", " + position.col();
    }

    private void callWithText(String method, Optional<String> text) {
        if (text.isPresent()) {
            call(method, values.of(text.get()));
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
