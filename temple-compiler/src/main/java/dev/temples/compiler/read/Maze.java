package dev.temples.compiler.read;

import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A layout's grids of tokens, and the rooms that they place. */
final class Maze {
    static final String NO_ROOM = "_";
    private static final String ONLY_FLOOR = "1F";
    /** Each searches the whole table of rooms. */
    private static final int MOST_SUGGESTIONS = 10;

    /** In the file's order. */
    final List<String> floors;
    /** The entry of each cell that is a room, once they are {@link #place}d. */
    final Map<Position, RoomEntry> rooms = new LinkedHashMap<>();

    private final Map<String, JsonValue> grids = new LinkedHashMap<>();
    private final Set<String> tokens = new HashSet<>();
    private final Map<String, List<Position>> roomsByToken = new HashMap<>();
    private int unknownTokens;
    private int unknownNames;
    private boolean hasGoal;

    Maze(JsonValue maze) {
        if (maze.isList()) {
            grids.put(ONLY_FLOOR, maze);
        } else if (maze.isObject()) {
            for (JsonValue grid : maze.table()) {
                if (grids.size() == Limit.FLOORS.max()) {
                    grid.keyError(Limit.FLOORS.refusal("floor " + grid.subject()));
                    grids.clear();
                    break;
                }
                if (grid.key().isBlank()) {
                    grid.keyError("a floor needs a name");
                }
                grids.put(grid.key(), grid);
            }
        } else if (maze.isPresent()) {
            maze.error("\"maze\" must be a list of rows, or an object that gives each floor's name its rows");
        }
        floors = List.copyOf(grids.keySet());
    }

    /** Whether some cell bears this token, once the rooms are {@link #place}d. */
    boolean uses(String token) {
        return tokens.contains(token);
    }

    /** Reports the first limit that the grids pass. It builds nothing, so it can come before the rooms are read. */
    boolean isPastALimit(JsonValue table) {
        int count = 0;
        for (JsonValue grid : grids.values()) {
            List<JsonValue> rows = grid.peekEntries();
            if (pastTheLimit(rows, "this row")) {
                return true;
            }
            for (JsonValue row : rows) {
                if (pastTheLimit(row.peekEntries(), "this column")) {
                    return true;
                }
                for (JsonValue cell : row.peekEntries()) {
                    Optional<RoomType> type = typeAt(cell, table);
                    hasGoal |= type.orElse(null) == RoomType.GOAL;
                    if (type.isPresent() && ++count > Limit.ROOMS.max()) {
                        cell.error(Limit.ROOMS.refusal("this room"));
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static Optional<RoomType> typeAt(JsonValue cell, JsonValue table) {
        return cell.isText() && cell.data() instanceof String token && !token.equals(NO_ROOM)
                ? RoomEntry.typeOf(table.peek(token))
                : Optional.empty();
    }

    /** Whether some cell is a goal, once {@link #isPastALimit} has seen them all. */
    boolean hasGoal() {
        return hasGoal;
    }

    /**
     * Finds the {@link #rooms}.
     *
     * @param reportUnknown false when the table of rooms is itself missing, which says it all
     */
    void place(Map<String, RoomEntry> entries, boolean reportUnknown) {
        for (Map.Entry<String, JsonValue> floor : grids.entrySet()) {
            List<JsonValue> rows = floor.getValue().list();
            for (int row = 0; row < rows.size(); row++) {
                if (!rows.get(row).isList()) {
                    rows.get(row).error("each row of the maze is a list of tokens, such as [\"E\", \"_\", \"K\"]");
                    break;
                }
                List<JsonValue> cells = rows.get(row).listWithGaps();
                for (int col = 0; col < cells.size(); col++) {
                    place(new Position(floor.getKey(), row, col), cells.get(col), entries, reportUnknown);
                }
            }
        }
    }

    private void place(Position position, JsonValue cell, Map<String, RoomEntry> entries, boolean reportUnknown) {
        String token = cell.text().orElse(NO_ROOM);
        if (token.equals(NO_ROOM)) {
            return;
        }
        RoomEntry entry = entries.get(token);
        if (tokens.add(token) && entry == null && reportUnknown) {
            boolean search = !token.isBlank() && unknownTokens++ < MOST_SUGGESTIONS;
            String suggestion = search ? Spelling.suggestion(token, entries.keySet()) : "";
            cell.error("the token " + Spelling.quote(token) + " has no room under \"rooms\""
                    + (suggestion.isEmpty() ? "; for no room write \"_\"" : suggestion));
        }
        if (entry != null && entry.type().isPresent()) {
            rooms.put(position, entry);
        }
    }

    RoomEntry at(Position room) {
        return Objects.requireNonNull(rooms.get(room));
    }

    /**
     * The one room that a value names by its token or its cell; anything else is reported.
     *
     * @param role what a message calls the value, such as {@code the end}
     */
    Optional<Position> find(JsonValue value, String role) {
        String name = value.text().orElse(null);
        if (name == null) {
            return Optional.empty();
        }
        if (roomsByToken.isEmpty()) {
            rooms.forEach((cell, entry) -> roomsByToken
                    .computeIfAbsent(entry.token(), token -> new ArrayList<>())
                    .add(cell));
        }
        List<Position> found = new ArrayList<>(roomsByToken.getOrDefault(name, List.of()));
        Optional<Position> cell = Position.parse(name)
                .map(typed -> new Position(Spelling.match(typed.floor(), floors), typed.row(), typed.col()));
        if (cell.isPresent() && rooms.containsKey(cell.get()) && !found.contains(cell.get())) {
            found.add(cell.get());
        }
        String subject = role + " " + Spelling.quote(name);
        if (found.isEmpty()) {
            boolean search = cell.isEmpty() && unknownNames++ < MOST_SUGGESTIONS;
            String suggestion = search ? Spelling.suggestion(name, roomsByToken.keySet()) : "";
            value.error(subject + " is no room"
                    + (suggestion.isEmpty()
                            ? "; name a token that stands in the maze, or a room's cell, such as \"1F:0,2\""
                            : suggestion));
        } else if (found.size() > 1) {
            value.error(subject + " stands for " + found.size() + " cells; name the one that you mean, such as "
                    + Spelling.quote(found.get(0).toString()) + ", or give it a token of its own");
        }
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private static boolean pastTheLimit(List<JsonValue> line, String subject) {
        int tooFar = Limit.ROW_OR_COLUMN.max() + 1;
        if (line.size() > tooFar) {
            line.get(tooFar).error(Limit.ROW_OR_COLUMN.refusal(subject));
        }
        return line.size() > tooFar;
    }
}
