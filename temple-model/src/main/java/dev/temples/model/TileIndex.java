package dev.temples.model;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds the area that a tile is in. */
final class TileIndex {
    private record Span(int end, Area area) {}

    /** For each row, named by its column 0, the spans by their first column. */
    private final Map<Position, TreeMap<Integer, Span>> rows = new HashMap<>();

    TileIndex(TileMap map) {
        for (Area area : map.areas()) {
            for (Tiles tiles : area.tiles()) {
                Span span = new Span(tiles.col() + tiles.cols(), area);
                for (int row = tiles.row(); row < tiles.row() + tiles.rows(); row++) {
                    rows.computeIfAbsent(new Position(area.room().floor(), row, 0), absent -> new TreeMap<>())
                            .put(tiles.col(), span);
                }
            }
        }
    }

    Optional<Area> areaAt(Position tile) {
        TreeMap<Integer, Span> row = rows.get(new Position(tile.floor(), tile.row(), 0));
        Map.Entry<Integer, Span> span = row == null ? null : row.floorEntry(tile.col());
        return span != null && tile.col() < span.getValue().end()
                ? Optional.of(span.getValue().area())
                : Optional.empty();
    }
}
