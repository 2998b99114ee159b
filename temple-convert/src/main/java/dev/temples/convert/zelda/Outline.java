package dev.temples.convert.zelda;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.convert.draft.DraftCell;
import dev.temples.convert.recipe.Word;
import dev.temples.convert.text.ConvertException;
import dev.temples.convert.text.SourceText;
import dev.temples.model.Direction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The cells of a level's map.
 *
 * @param entrances the cells that may be the entrance
 * @param doors for each cell of a tile map, the sides on which a door is drawn
 * @param stairs the cells of a tile map in which stairs are drawn
 */
record Outline(
        List<DraftCell> cells, List<DraftCell> entrances, Map<DraftCell, Set<Direction>> doors, Set<DraftCell> stairs) {
    private static final int ROOM_WIDTH = 16;
    private static final int ROOM_HEIGHT = 11;
    private static final String TILES = "FBMPOIDSW-";

    /** With no entrance marked, any cell may be it. */
    Outline {
        entrances = entrances.isEmpty() ? cells : entrances;
    }

    boolean showsDoor(DraftCell from, DraftCell to) {
        return from.sideTo(to)
                .filter(doors.getOrDefault(from, Set.of())::contains)
                .isPresent();
    }

    /** Rows of {@code #} for a room, {@code E} for the entrance, and a dot or a space for none. */
    static Outline typed(List<Word> rows) {
        List<DraftCell> cells = new ArrayList<>();
        List<DraftCell> entrances = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            String line = rows.get(row).text();
            for (int col = 0; col < line.length(); col++) {
                char mark = Character.toUpperCase(line.charAt(col));
                if (mark == 'E') {
                    entrances.add(new DraftCell(0, row, col));
                }
                if (mark == 'E' || mark == '#') {
                    cells.add(new DraftCell(0, row, col));
                } else if (mark != '.' && mark != ' ') {
                    throw new ConvertException(
                            rows.get(row).location(),
                            "an outline has # for a room, E for the entrance and . for none, not " + line.charAt(col));
                }
            }
        }
        return new Outline(cells, entrances, Map.of(), Set.of());
    }

    /** The corpus's maps are transposed: a line of text is a column of tiles, from north to south. */
    static Outline ofTileMap(Path file) {
        List<String> columns = columns(file);
        List<DraftCell> cells = new ArrayList<>();
        Map<DraftCell, Set<Direction>> doors = new HashMap<>();
        Set<DraftCell> stairs = new HashSet<>();
        for (int row = 0; row < columns.get(0).length() / ROOM_HEIGHT; row++) {
            int top = row * ROOM_HEIGHT;
            for (int col = 0; col < columns.size() / ROOM_WIDTH; col++) {
                List<String> room = columns.subList(col * ROOM_WIDTH, (col + 1) * ROOM_WIDTH).stream()
                        .map(column -> column.substring(top, top + ROOM_HEIGHT))
                        .toList();
                DraftCell spot = new DraftCell(0, row, col);
                if (room.get(0).charAt(0) != '-') {
                    cells.add(spot);
                    doors.put(spot, doorsOf(room));
                }
                if (String.join("", room).contains("S")) {
                    stairs.add(spot);
                }
            }
        }
        List<DraftCell> entrances = cells.stream()
                .filter(cell -> doors.getOrDefault(cell, Set.of()).contains(Direction.SOUTH)
                        && !cells.contains(cell.step(Direction.SOUTH)))
                .toList();
        return new Outline(cells, entrances, doors, stairs);
    }

    /** Walls are two tiles thick, and a door is drawn in the middle of the inner one. */
    private static Set<Direction> doorsOf(List<String> room) {
        Set<Direction> doors = EnumSet.noneOf(Direction.class);
        for (Direction side : Direction.values()) {
            int x = side.colStep() == 0 ? ROOM_WIDTH / 2 : side.colStep() < 0 ? 1 : ROOM_WIDTH - 2;
            int y = side.rowStep() == 0 ? ROOM_HEIGHT / 2 : side.rowStep() < 0 ? 1 : ROOM_HEIGHT - 2;
            if (room.get(x).charAt(y) == 'D') {
                doors.add(side);
            }
        }
        return doors;
    }

    private static List<String> columns(Path file) {
        SourceText text = SourceText.read(file, "a level's tile map, in a checkout of TheVGLC/TheVGLC");
        List<String> columns = new ArrayList<>();
        Location last = text.location();
        for (text.takeWhile(Character::isWhitespace); !text.atEnd(); text.takeWhile(Character::isWhitespace)) {
            last = text.location();
            String column = text.takeWhile(tile -> TILES.indexOf(tile) >= 0);
            Location after = text.location();
            if (!text.restOfLine().isBlank()) {
                throw new ConvertException(after, "the reader does not know this tile; it knows " + TILES);
            }
            columns.add(column);
            if (column.length() % ROOM_HEIGHT != 0
                    || column.length() != columns.get(0).length()) {
                throw new ConvertException(
                        last,
                        "this line has " + column.length() + " tiles; every line needs the same multiple of "
                                + ROOM_HEIGHT);
            }
        }
        if (columns.isEmpty() || columns.size() % ROOM_WIDTH != 0) {
            throw new ConvertException(
                    last,
                    "the map has " + columns.size() + " lines; it needs " + ROOM_WIDTH + " for each column of rooms");
        }
        return columns;
    }
}
