package dev.temples.compiler.read;

import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the room that a layout names by its token or its cell. */
final class RoomNames {
    /** Each searches all the tokens. */
    private static final int MOST_SUGGESTIONS = 10;

    private final List<String> floors;
    private final Map<Position, RoomEntry> cells;
    private final Map<String, List<Position>> byToken = new HashMap<>();
    private int unknownNames;

    RoomNames(List<String> floors, Map<Position, RoomEntry> cells) {
        this.floors = floors;
        this.cells = cells;
        for (Map.Entry<Position, RoomEntry> cell : cells.entrySet()) {
            byToken.computeIfAbsent(cell.getValue().token(), token -> new ArrayList<>())
                    .add(cell.getKey());
        }
    }

    /**
     * The one room that a value names; anything else is reported.
     *
     * @param role what a message calls the value, such as {@code the end}
     */
    Optional<Position> find(JsonValue value, String role) {
        Optional<String> text = value.text();
        if (text.isEmpty()) {
            return Optional.empty();
        }
        List<Position> rooms = new ArrayList<>(byToken.getOrDefault(text.get(), List.of()));
        Optional<Position> cell = Position.parse(text.get())
                .map(typed -> new Position(Spelling.match(typed.floor(), floors), typed.row(), typed.col()));
        if (cell.isPresent() && cells.containsKey(cell.get()) && !rooms.contains(cell.get())) {
            rooms.add(cell.get());
        }
        String subject = role + " " + Spelling.quote(text.get());
        if (rooms.isEmpty()) {
            boolean search = cell.isEmpty() && unknownNames++ < MOST_SUGGESTIONS;
            String suggestion = search ? Spelling.suggestion(text.get(), byToken.keySet()) : "";
            value.error(subject + " is no room"
                    + (suggestion.isEmpty()
                            ? "; name a token that stands in the maze, or a room's cell, such as \"1F:0,2\""
                            : suggestion));
        } else if (rooms.size() > 1) {
            value.error(subject + " stands for " + rooms.size() + " cells; name the one that you mean, such as "
                    + Spelling.quote(rooms.get(0).toString()) + ", or give it a token of its own");
        }
        return rooms.size() == 1 ? Optional.of(rooms.get(0)) : Optional.empty();
    }

    boolean isPit(Position cell) {
        RoomEntry entry = cells.get(cell);
        return entry != null && entry.type().orElse(null) == RoomType.PIT;
    }
}
