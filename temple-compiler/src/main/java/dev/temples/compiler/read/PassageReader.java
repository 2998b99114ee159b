package dev.temples.compiler.read;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.GameData;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a layout's {@code passages}. */
final class PassageReader {
    private PassageReader() {}

    static List<Connection> read(JsonValue list, LayoutContext layout, OwnData ownData) {
        List<Connection> connections = new ArrayList<>();
        if (Limit.PASSAGES.refuses(list, "this passage")) {
            return connections;
        }
        List<GameData> data = new ArrayList<>();
        for (JsonValue entry : list.list()) {
            JsonObject passage = entry.object(LayoutShapes.PASSAGE);
            data.add(OwnData.of(passage));
            List<JsonValue> ends = passage.isPresent() ? ends(passage) : List.of();
            Condition needs = layout.declared().condition(passage.get("needs"));
            Optional<Amount> price = layout.declared().price(passage.get("locked"));
            List<Setting> onPass = layout.declared().switches().settings(passage.get("onPass"));
            if (!ends.isEmpty()) {
                boolean bothWays = passage.get("between").isPresent();
                Optional<Position> from = end(ends.get(0), true, layout.maze());
                Optional<Position> to = end(ends.get(1), bothWays, layout.maze());
                if (from.isPresent() && to.isPresent()) {
                    Connection way = new Connection(from.get(), to.get(), bothWays, needs, Optional.empty(), 1, onPass);
                    connections.add(price.map(way::lockedWith).orElse(way));
                }
            }
        }
        ownData.nest(list, data);
        return connections;
    }

    private static List<JsonValue> ends(JsonObject passage) {
        JsonValue between = passage.get("between");
        if (between.isPresent()
                == (passage.get("from").isPresent() || passage.get("to").isPresent())) {
            passage.value().error("a passage has either \"from\" and \"to\", for one way, or \"between\": [a, b]");
            return List.of();
        }
        if (!between.isPresent()) {
            return List.of(passage.require("from"), passage.require("to"));
        }
        if (between.peekEntries().size() != 2) {
            between.error("\"between\" lists two rooms, as in [\"porch\", \"1F:0,2\"]");
            return List.of();
        }
        List<JsonValue> ends = between.list();
        return ends.size() == 2 ? ends : List.of();
    }

    private static Optional<Position> end(JsonValue value, boolean isLeft, Maze maze) {
        Optional<Position> room = maze.find(value, "the end");
        if (isLeft && room.isPresent() && maze.at(room.get()).type().orElseThrow() == RoomType.PIT) {
            value.error("the end " + Spelling.quote(value.text().orElseThrow())
                    + " is a pit, through which the hero only falls; start the passage in another room");
            return Optional.empty();
        }
        return room;
    }
}
