package dev.temples.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the area that a tile is in. It holds one number for each run of tiles in a row, as a map may have a million. */
final class TileIndex {
    private final Map<String, Rows> levels = new HashMap<>();

    TileIndex(TileMap map) {
        Map<String, List<Area>> byLevel = new HashMap<>();
        for (Area area : map.areas()) {
            byLevel.computeIfAbsent(area.room().floor(), absent -> new ArrayList<>())
                    .add(area);
        }
        for (Map.Entry<String, List<Area>> level : byLevel.entrySet()) {
            levels.put(level.getKey(), new Rows(level.getValue()));
        }
    }

    Optional<Area> areaAt(Position tile) {
        Rows rows = levels.get(tile.floor());
        return rows == null ? Optional.empty() : rows.areaAt(tile.row(), tile.col());
    }

    /** One level's runs, sorted by row and then by column. */
    private static final class Rows {
        private final List<Area> areas;
        /** The level's rectangles are numbered area by area. This has the number of each area's first. */
        private final int[] firstRectangles;

        private final int firstRow;
        /** Where each row starts among the runs, and where the last ends. */
        private final int[] rowStarts;
        /** A run's first column in the upper half, and the number of its rectangle in the lower. */
        private final long[] runs;

        Rows(List<Area> areas) {
            this.areas = areas;
            firstRectangles = new int[areas.size() + 1];
            int top = areas.get(0).room().row();
            int bottom = top;
            for (int i = 0; i < areas.size(); i++) {
                firstRectangles[i + 1] =
                        firstRectangles[i] + areas.get(i).tiles().size();
                for (Tiles tiles : areas.get(i).tiles()) {
                    top = Math.min(top, tiles.row());
                    bottom = Math.max(bottom, tiles.row() + tiles.rows());
                }
            }
            firstRow = top;
            rowStarts = new int[bottom - top + 1];
            for (Area area : areas) {
                for (Tiles tiles : area.tiles()) {
                    for (int row = 0; row < tiles.rows(); row++) {
                        rowStarts[tiles.row() - top + row + 1]++;
                    }
                }
            }
            for (int row = 1; row < rowStarts.length; row++) {
                rowStarts[row] += rowStarts[row - 1];
            }
            runs = new long[rowStarts[rowStarts.length - 1]];
            fill();
        }

        private void fill() {
            int[] next = rowStarts.clone();
            int rectangle = 0;
            for (Area area : areas) {
                for (Tiles tiles : area.tiles()) {
                    for (int row = 0; row < tiles.rows(); row++) {
                        runs[next[tiles.row() - firstRow + row]++] = run(tiles.col(), rectangle);
                    }
                    rectangle++;
                }
            }
            for (int row = 1; row < rowStarts.length; row++) {
                Arrays.sort(runs, rowStarts[row - 1], rowStarts[row]);
            }
        }

        private static long run(int col, int rectangle) {
            return (long) col << 32 | rectangle;
        }

        Optional<Area> areaAt(int row, int col) {
            long index = (long) row - firstRow;
            if (index < 0 || index >= rowStarts.length - 1) {
                return Optional.empty();
            }
            int start = rowStarts[(int) index];
            // No rectangle has this number, so the search ends just after the last run that starts at or before the
            // column.
            int last = -Arrays.binarySearch(runs, start, rowStarts[(int) index + 1], run(col, Integer.MAX_VALUE)) - 2;
            if (last < start) {
                return Optional.empty();
            }
            int rectangle = (int) runs[last];
            int found = Arrays.binarySearch(firstRectangles, rectangle);
            int area = found >= 0 ? found : -found - 2;
            while (firstRectangles[area + 1] <= rectangle) {
                area++; // An area with no tiles shares its number with the next.
            }
            Tiles tiles = areas.get(area).tiles().get(rectangle - firstRectangles[area]);
            return tiles.contains(row, col) ? Optional.of(areas.get(area)) : Optional.empty();
        }
    }
}
