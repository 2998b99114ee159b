package dev.temples.compiler.read;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.GameData;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a layout's {@code passages}. */
final class PassageReader {
    private static final Shape PASSAGE = Shape.open("a passage", "from", "to", "between", "needs", "locked");
    /** Each searches all the tokens. */
    private static final int MOST_SUGGESTIONS = 10;

    private final LayoutContext layout;
    private final Map<Position, RoomEntry> cells;
    private final Map<String, List<Position>> byToken = new HashMap<>();
    private final OwnData ownData;
    private int unknownEnds;

    PassageReader(LayoutContext layout, Map<Position, RoomEntry> cells, OwnData ownData) {
        this.layout = layout;
        this.cells = cells;
        this.ownData = ownData;
        for (Map.Entry<Position, RoomEntry> cell : cells.entrySet()) {
            byToken.computeIfAbsent(cell.getValue().token(), token -> new ArrayList<>())
                    .add(cell.getKey());
        }
    }

    List<Connection> read(JsonValue list) {
        List<Connection> connections = new ArrayList<>();
        if (list.isList() && Limit.PASSAGES.refuses(list.listWithGaps(), "this passage")) {
            return connections;
        }
        List<GameData> data = new ArrayList<>();
        for (JsonValue entry : list.list()) {
            JsonObject passage = entry.object(PASSAGE);
            data.add(OwnData.of(passage));
            List<JsonValue> ends = passage.isPresent() ? ends(passage) : List.of();
            Condition needs = layout.declared().condition(passage.get("needs"));
            Optional<Item> lock = layout.declared().lock(passage.get("locked"));
            if (!ends.isEmpty()) {
                boolean bothWays = passage.get("between").isPresent();
                Optional<Position> from = end(ends.get(0), true);
                Optional<Position> to = end(ends.get(1), bothWays);
                if (from.isPresent() && to.isPresent()) {
                    connections.add(new Connection(from.get(), to.get(), bothWays, needs, lock));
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
        if (!between.isList() || between.listWithGaps().size() != 2) {
            between.error("\"between\" lists two rooms, as in [\"porch\", \"1F:0,2\"]");
            return List.of();
        }
        List<JsonValue> ends = between.list();
        return ends.size() == 2 ? ends : List.of();
    }

    private Optional<Position> end(JsonValue value, boolean isLeft) {
        Optional<String> text = value.text();
        if (text.isEmpty()) {
            return Optional.empty();
        }
        List<Position> rooms = new ArrayList<>(byToken.getOrDefault(text.get(), List.of()));
        Optional<Position> cell = Position.parse(text.get())
                .map(typed -> new Position(Spelling.match(typed.floor(), layout.floors()), typed.row(), typed.col()));
        if (cell.isPresent() && cells.containsKey(cell.get()) && !rooms.contains(cell.get())) {
            rooms.add(cell.get());
        }
        String end = "the end " + Spelling.quote(text.get());
        if (rooms.isEmpty()) {
            boolean search = cell.isEmpty() && unknownEnds++ < MOST_SUGGESTIONS;
            String suggestion = search ? Spelling.suggestion(text.get(), byToken.keySet()) : "";
            value.error(end + " is no room"
                    + (suggestion.isEmpty()
                            ? "; name a token that stands in the maze, or a room's cell, such as \"1F:0,2\""
                            : suggestion));
        } else if (rooms.size() > 1) {
            value.error(end + " stands for " + rooms.size() + " cells; name the one that you mean, such as "
                    + Spelling.quote(rooms.get(0).toString()) + ", or give it a token of its own");
        } else if (isLeft && isPit(rooms.get(0))) {
            value.error(end + " is a pit, through which the hero only falls; start the passage in another room");
        } else {
            return Optional.of(rooms.get(0));
        }
        return Optional.empty();
    }

    private boolean isPit(Position cell) {
        RoomEntry entry = cells.get(cell);
        return entry != null && entry.type().orElse(null) == RoomType.PIT;
    }
}
