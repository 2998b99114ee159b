package dev.temples.compiler.repair;

import static dev.temples.compiler.json.JsonTree.quote;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.source.JsonEdit;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A layout file with some cells changed. A changed cell whose token others share gets a token of its own. */
final class LayoutCopy {
    private static final String NO_ROOM = "_";

    /** A changed or new cell. */
    private record Entry(RoomJson room, String token, boolean isNewToken) {}

    private final JsonValue root;
    private final SourcedTemple source;
    private final Map<Position, Entry> entries = new LinkedHashMap<>();
    private final Set<String> newTokens = new HashSet<>();
    /** The changed and the new entries of {@code passages}, by their place in it. */
    private final Map<Integer, JsonTree> passages = new TreeMap<>();

    /** The changed keys at the top of the file. */
    final Map<String, Object> declared = new LinkedHashMap<>();

    private int addedPassages;

    LayoutCopy(JsonValue root, SourcedTemple source) {
        this.root = root;
        this.source = source;
    }

    boolean hasDefaultSide() {
        return root.peek("defaultSide").isPresent();
    }

    boolean hasRoom(Position cell) {
        return entries.containsKey(cell) || source.origins().containsKey(cell);
    }

    /** The room in a cell that {@link #hasRoom has one}, for changing. */
    RoomJson room(Position cell) {
        return entries.computeIfAbsent(cell, this::copy).room();
    }

    /** The room as the author knows it, before any tweak. */
    String words(Spot spot) {
        Room room = source.temple().roomAt(spot.cell()).orElse(spot.room());
        return room.title() + " at " + spot.cell().label();
    }

    private Entry copy(Position cell) {
        String token = source.origin(cell).label();
        RoomJson room = new RoomJson(written(token), source.temple().room(cell).type());
        int cells = 0;
        for (RoomOrigin origin : source.origins().values()) {
            cells += origin.label().equals(token) ? 1 : 0;
        }
        return new Entry(room, cells > 1 ? newToken(token) : token, cells > 1);
    }

    /** Puts an empty room in a free cell, walled off from its neighbours. */
    RoomJson addRoom(Position cell, String purpose) {
        RoomJson room = new RoomJson(JsonTree.object().put("type", "empty"), RoomType.EMPTY);
        entries.put(cell, new Entry(room, newToken(purpose), true));
        for (Direction side : Direction.values()) {
            if (hasRoom(cell.step(side))) {
                room.setSide(side, Side.WALL);
            }
        }
        return room;
    }

    boolean hasPassage(int index) {
        return index < writtenPassages().size() + addedPassages;
    }

    /** An entry of {@code passages} that it {@link #hasPassage has}, for changing. */
    JsonTree passage(int index) {
        return passages.computeIfAbsent(
                index, absent -> JsonTree.copyOf(writtenPassages().get(index)));
    }

    void addPassage(Position from, Position to) {
        passages.put(
                writtenPassages().size() + addedPassages++,
                JsonTree.object().put("from", from.toString()).put("to", to.toString()));
    }

    /** The entries of {@code spent}, with the changes so far. */
    List<Object> spent() {
        return file().entries("spent");
    }

    private List<JsonValue> writtenPassages() {
        return root.peek("passages").list();
    }

    private String newToken(String stem) {
        int number = 1;
        while (field("rooms").peek(stem + "-" + number).isPresent() || !newTokens.add(stem + "-" + number)) {
            number++;
        }
        return stem + "-" + number;
    }

    private JsonTree written(String token) {
        return JsonTree.copyOf(field("rooms").peek(token));
    }

    private JsonValue field(String key) {
        return root.peek(key).isPresent()
                ? root.peek(key)
                : root.peek("dungeonLayout").peek(key);
    }

    private String changes(Position cell, Entry entry) {
        return JsonDiff.instructions(
                written(source.origin(cell).label()), entry.room().json());
    }

    /** The entries of the cells that are new or really differ. */
    private Map<Position, Entry> changed() {
        Map<Position, Entry> changed = new LinkedHashMap<>(entries);
        changed.entrySet()
                .removeIf(entry -> source.origins().containsKey(entry.getKey())
                        && changes(entry.getKey(), entry.getValue()).isEmpty());
        return changed;
    }

    /** What the author does to the file to get {@link #text}. */
    List<String> instructions() {
        List<String> instructions = new ArrayList<>();
        changed().forEach((cell, entry) -> {
            String token = quote(entry.token());
            if (entry.isNewToken()) {
                instructions.add("in the maze write " + token + " at " + cell.label() + " (" + whereInMaze(cell)
                        + "), and to the rooms add " + token + ": "
                        + JsonTree.inline(entry.room().json()));
            } else {
                instructions.add("in " + token + " (line "
                        + source.origin(cell).location().line() + ") " + changes(cell, entry));
            }
        });
        passages.forEach((index, passage) -> {
            if (index >= writtenPassages().size()) {
                instructions.add("to the passages add " + JsonTree.inline(passage));
                return;
            }
            JsonValue written = writtenPassages().get(index);
            String changes = JsonDiff.instructions(JsonTree.copyOf(written), passage);
            if (!changes.isEmpty()) {
                instructions.add("in passage " + (index + 1) + " (line "
                        + written.location().line() + ") " + changes);
            }
        });
        declared.forEach((key, value) -> instructions.add("at the top set " + key + " to " + JsonTree.inline(value)));
        return instructions;
    }

    private String whereInMaze(Position cell) {
        JsonValue maze = field("maze");
        List<JsonValue> rows = (maze.isList() ? maze : maze.peek(cell.floor())).list();
        List<JsonValue> row = cell.row() < rows.size() ? rows.get(cell.row()).listWithGaps() : List.of();
        String padding = cell.col() > row.size() ? ", with \"_\" in the cells before it" : "";
        if (cell.row() >= rows.size()) {
            return "in a new row after line "
                    + rows.get(rows.size() - 1).location().line() + padding;
        } else if (cell.col() >= row.size()) {
            return "at the end of the row on line "
                    + rows.get(cell.row()).location().line() + padding;
        }
        JsonValue old = row.get(cell.col());
        Optional<String> token = old.text();
        return "line " + old.location().line() + ", column " + old.location().column() + ", in place of "
                + (source.origins().containsKey(cell) ? "the shared " : "")
                + (token.isPresent() ? quote(token.get()) : "null");
    }

    /** What a program does to the file to get {@link #text}. */
    List<JsonEdit> edits() {
        return JsonDiff.edits(JsonTree.copyOf(root), file());
    }

    /** The whole changed file. */
    String text() {
        return JsonTree.inline(file());
    }

    private JsonTree file() {
        JsonTree file = JsonTree.copyOf(root);
        JsonTree rooms = (file.has("rooms") ? file : file.peek("dungeonLayout")).open("rooms");
        JsonTree layout = file.has("maze") ? file : file.peek("dungeonLayout");
        boolean bareGrid = field("maze").isList();
        JsonTree floors = bareGrid ? layout : layout.open("maze");
        changed().forEach((cell, entry) -> {
            rooms.put(entry.token(), entry.room().json());
            String key = bareGrid ? "maze" : cell.floor();
            floors.put(key, withToken(floors.entries(key), cell, entry.token()));
        });
        List<Object> list = file.entries("passages");
        list.addAll(Collections.nCopies(addedPassages, JsonTree.object()));
        passages.forEach(list::set);
        file.putIf(!passages.isEmpty(), "passages", list);
        declared.forEach(file::put);
        return file;
    }

    private static List<Object> withToken(List<Object> rows, Position cell, String token) {
        while (rows.size() <= cell.row()) {
            rows.add(List.of());
        }
        List<Object> row = new ArrayList<>((List<?>) rows.get(cell.row()));
        while (row.size() <= cell.col()) {
            row.add(NO_ROOM);
        }
        row.set(cell.col(), token);
        rows.set(cell.row(), row);
        return rows;
    }
}
