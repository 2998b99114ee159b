package dev.temples.compiler.classic.read;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.DungeonFloor;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.FileKinds;
import dev.temples.compiler.read.fields.Declarations;
import dev.temples.compiler.read.fields.Heading;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a converted dungeon: floors of cells. */
public final class DungeonReader {
    private static final Shape FLOOR = Shape.open("a floor", "name", "rows", "cols", "cells")
            .misplaced("in a cell", "sides", "chest", "keyDrop", "potKey", "entrance", "stairs", "hole", "teleport")
            .holdingEach("cells", CellReader.CELL);

    public static final Shape DUNGEON = Shape.open("a converted dungeon", "id", "source", "floors", "report", "ownKeys")
            .misplaced("in a floor", "cells")
            .misplaced("in a layout", "exit", "defaultSide", "passages")
            .misplaced("in a layout", Declarations.KEYS)
            .misplaced(FileKinds.IN_THE_PLAN, "waivers", "edits")
            .holdingEach("floors", FLOOR);

    private final Diagnostics problems;
    private final List<String> floorNames = new ArrayList<>();

    private DungeonReader(Diagnostics problems) {
        this.problems = problems;
    }

    public static Optional<CellDungeon> read(JsonValue root, Heading heading) {
        JsonObject top = root.object(DUNGEON);
        Optional<String> source = top.get("source").text();
        List<JsonValue> entries = top.get("floors").list();
        if (pastALimit(entries)) {
            return Optional.empty();
        }
        DungeonReader reader = new DungeonReader(heading.problems());
        List<JsonObject> objects = new ArrayList<>();
        for (JsonValue entry : entries) {
            objects.add(reader.named(entry.object(FLOOR)));
        }
        List<DungeonFloor> floors = new ArrayList<>();
        Map<String, GameData> floorData = new HashMap<>();
        for (int i = 0; i < objects.size(); i++) {
            floors.add(reader.floor(reader.floorNames.get(i), objects.get(i)));
            GameData data = OwnData.of(objects.get(i));
            if (!data.isEmpty()) {
                floorData.put(reader.floorNames.get(i), data);
            }
        }
        GameData properties = new OwnData()
                .add(top)
                .nest(top.get("floors"), GameData.of(floorData))
                .gameData();
        return heading.fileHasFaults()
                ? Optional.empty()
                : Optional.of(new CellDungeon(heading.id(), source, floors, properties, heading.location()));
    }

    private static boolean pastALimit(List<JsonValue> floors) {
        if (Limit.FLOORS.refuses(floors, "this floor")) {
            return true;
        }
        int spare = Limit.ROOMS.max();
        for (JsonValue floor : floors) {
            List<JsonValue> cells = floor.peek("cells").peekEntries();
            if (cells.size() > spare) {
                cells.get(spare).error(Limit.ROOMS.refusal("this cell"));
                return true;
            }
            spare -= cells.size();
        }
        return false;
    }

    private JsonObject named(JsonObject floor) {
        String name = floor.require("name").name().orElse("");
        if (!name.isEmpty() && floorNames.contains(name)) {
            floor.get("name").error("there is already a floor named " + Spelling.quote(name));
        }
        floorNames.add(name);
        return floor;
    }

    private DungeonFloor floor(String name, JsonObject floor) {
        Optional<Integer> rows = floor.get("rows").extent();
        Optional<Integer> cols = floor.get("cols").extent();
        Map<Position, Cell> cells = new LinkedHashMap<>();
        Map<Position, JsonValue> soundSides = new HashMap<>();

        for (JsonValue entry : floor.require("cells").list()) {
            int errorsBefore = problems.errorCount();
            JsonObject fields = entry.object(CellReader.CELL);
            Optional<Integer> row = within(fields.require("row"), rows, "rows");
            Optional<Integer> col = within(fields.require("col"), cols, "cols");
            Position at = new Position(name, row.orElse(0), col.orElse(0));
            Cell cell = CellReader.read(fields, at, floorNames);
            Cell first = row.isPresent() && col.isPresent() ? cells.putIfAbsent(at, cell) : null;
            if (first != null) {
                entry.error("there is already a cell at " + at + ", on line "
                        + first.location().line());
            }
            if (problems.errorCount() == errorsBefore) {
                soundSides.put(at, fields.get("sides"));
            }
        }
        checkSidesAgree(cells, soundSides);
        return new DungeonFloor(name, rows.orElse(0), cols.orElse(0), new ArrayList<>(cells.values()));
    }

    private static Optional<Integer> within(JsonValue field, Optional<Integer> extent, String extentKey) {
        Optional<Integer> index = field.coordinate();
        if (index.isPresent() && extent.isPresent() && index.get() >= extent.get()) {
            field.error(field.subject() + " is " + index.get() + ", outside its floor, whose \"" + extentKey + "\" is "
                    + extent.get() + "; rows and columns count from 0");
        }
        return index;
    }

    /** Only cells without faults of their own are compared, so that one slip gives one message. */
    private static void checkSidesAgree(Map<Position, Cell> cells, Map<Position, JsonValue> soundSides) {
        for (Cell cell : cells.values()) {
            JsonValue sides = soundSides.get(cell.position());
            for (Direction direction : List.of(Direction.EAST, Direction.SOUTH)) {
                Cell next = cells.get(cell.position().step(direction));
                if (sides != null
                        && next != null
                        && soundSides.containsKey(next.position())
                        && cell.side(direction) != next.side(direction.opposite())) {
                    sides.peek(direction.keyword())
                            .error("both ends of a side must agree (a missing side is a wall): " + end(cell, direction)
                                    + ", but " + end(next, direction.opposite()) + " on line "
                                    + next.location().line());
                }
            }
        }
    }

    private static String end(Cell cell, Direction direction) {
        return "the " + direction.keyword() + " side of " + cell.position() + " is \""
                + cell.side(direction).keyword() + "\"";
    }
}
