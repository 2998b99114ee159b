package dev.temples.compiler.repair;

import dev.temples.audit.Labels;
import dev.temples.model.Area;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.Tiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds tiles of a map on which to make a change. */
final class MapTiles {
    /** How far round the nearest tile of a rectangle to look for a free one. */
    private static final int RADIUS = 3;

    private final Temple temple;
    private final TileMap map;

    MapTiles(Temple temple) {
        this.temple = temple;
        map = temple.map().orElseThrow();
    }

    /** The tile of an area nearest to another that is plain floor, and if possible has nothing on it. */
    Optional<Position> freeIn(Position room, Position near) {
        Area area = temple.areaAt(room).orElseThrow();
        if (area.ledge().isPresent() || !area.needs().isAlways()) {
            return Optional.empty();
        }
        Position wish = near.floor().equals(room.floor()) ? near : room;
        List<Position> tiles = new ArrayList<>();
        for (Tiles rectangle : area.tiles()) {
            int row = Math.max(rectangle.row(), Math.min(wish.row(), rectangle.row() + rectangle.rows() - 1));
            int col = Math.max(rectangle.col(), Math.min(wish.col(), rectangle.col() + rectangle.cols() - 1));
            for (int r = row - RADIUS; r <= row + RADIUS; r++) {
                for (int c = col - RADIUS; c <= col + RADIUS; c++) {
                    if (rectangle.contains(r, c)) {
                        tiles.add(new Position(room.floor(), r, c));
                    }
                }
            }
        }
        tiles.sort(
                Comparator.comparingInt(tile -> Math.abs(tile.row() - wish.row()) + Math.abs(tile.col() - wish.col())));
        return tiles.stream()
                .filter(this::isBare)
                .findFirst()
                .or(() -> tiles.stream().findFirst());
    }

    private boolean isBare(Position tile) {
        for (Thing thing : map.things()) {
            if ((thing.tile().floor().equals(tile.floor()) && thing.covers().contains(tile.row(), tile.col()))
                    || thing.target().equals(Optional.of(tile))) {
                return false;
            }
        }
        return !tile.equals(map.start());
    }

    /** The whole width of the ledge that a tile is part of. */
    Tiles widthOfLedge(Position tile) {
        Direction toward = ledgeAt(tile).orElseThrow();
        boolean runsEast = toward.colStep() == 0;
        Position first = endOfLedge(tile, runsEast ? Direction.WEST : Direction.NORTH);
        return between(first, endOfLedge(tile, runsEast ? Direction.EAST : Direction.SOUTH));
    }

    /** The tiles of a ledge that a hero crosses in line with this one. */
    Tiles depthOfLedge(Position tile) {
        boolean crossesEast = ledgeAt(tile).orElseThrow().rowStep() == 0;
        Position first = endOfLedge(tile, crossesEast ? Direction.WEST : Direction.NORTH);
        return between(first, endOfLedge(tile, crossesEast ? Direction.EAST : Direction.SOUTH));
    }

    Optional<Direction> ledgeAt(Position tile) {
        return temple.areaAt(tile).flatMap(Area::ledge);
    }

    private Position endOfLedge(Position tile, Direction along) {
        Position end = tile;
        while (ledgeAt(end.step(along)).equals(ledgeAt(tile))) {
            end = end.step(along);
        }
        return end;
    }

    private static Tiles between(Position first, Position last) {
        return new Tiles(first.row(), first.col(), last.row() - first.row() + 1, last.col() - first.col() + 1);
    }

    /** Such as {@code tile 3,2 of Cellar} or {@code tiles 3,2 to 6,2 of Cellar}. */
    static String words(String level, Tiles tiles) {
        if (tiles.rows() == 1 && tiles.cols() == 1) {
            return Labels.tile(new Position(level, tiles.row(), tiles.col()));
        }
        return "tiles " + tiles.col() + "," + tiles.row() + " to " + (tiles.col() + tiles.cols() - 1) + ","
                + (tiles.row() + tiles.rows() - 1) + " of " + level;
    }
}
