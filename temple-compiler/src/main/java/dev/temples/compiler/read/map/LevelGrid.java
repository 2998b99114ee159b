package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.TileMath;
import java.util.ArrayList;
import java.util.List;

/** Where a level's tiles are in the {@link Terrain}, which numbers the tiles of all levels in one run, row by row. */
final class LevelGrid {
    /** A level that touches this one, and what to add to a column and a row to count them as that level does. */
    record Neighbour(LevelGrid grid, int east, int south) {
        /** Its bounds, as the level that it touches counts them. */
        Rect place() {
            return grid.bounds.shifted(-east, -south);
        }

        /** Its tile at a place as that level counts it, or nowhere. */
        int tile(int x, int y) {
            return grid.tileOrNowhere(x + east, y + south);
        }
    }

    final MapGrid map;
    final MatchedLevel matched;
    final String name;
    final Rect bounds;
    final int firstTile;
    final List<Neighbour> neighbours = new ArrayList<>();
    /** All that one of its objects can cover: itself and the levels that it touches. */
    Rect surroundings;

    /** The level in the hero's positions: itself, or for a hero with a body its twin whose tiles are pixels. */
    LevelGrid walked = this;

    LevelGrid(MapGrid map, MatchedLevel matched, Rect bounds, int firstTile) {
        this.map = map;
        this.matched = matched;
        this.name = matched.name;
        this.bounds = bounds;
        this.surroundings = bounds;
        this.firstTile = firstTile;
    }

    /** The number of a tile within {@link #bounds}. */
    int tile(int x, int y) {
        return firstTile + (y - bounds.top()) * bounds.width() + x - bounds.left();
    }

    int tileOrNowhere(int x, int y) {
        return bounds.contains(x, y) ? tile(x, y) : Terrain.NOWHERE;
    }

    int x(int tile) {
        return bounds.left() + (tile - firstTile) % bounds.width();
    }

    int y(int tile) {
        return bounds.top() + (tile - firstTile) / bounds.width();
    }

    /** The number after that of its last tile. */
    int endTile() {
        return firstTile + (int) bounds.size();
    }

    /** The number after that of the last tile in a tile's row. */
    int endOfRow(int tile) {
        return tile(bounds.right(), y(tile));
    }

    /** The first column after this one at which a row enters or leaves a level, or else the limit. */
    int nextEdge(int x, int y, int limit) {
        int edge = nextEdge(bounds, x, y, limit);
        for (int i = 0; i < neighbours.size(); i++) {
            edge = nextEdge(neighbours.get(i).place(), x, y, edge);
        }
        return edge;
    }

    private static int nextEdge(Rect level, int x, int y, int limit) {
        boolean ahead = y >= level.top() && y < level.bottom() && x < level.right();
        return ahead ? Math.min(limit, x < level.left() ? level.left() : level.right()) : limit;
    }

    /** Whether a place lies within the edges of several levels. */
    boolean isShared(int x, int y) {
        int levels = bounds.contains(x, y) ? 1 : 0;
        for (int i = 0; i < neighbours.size(); i++) {
            levels += neighbours.get(i).place().contains(x, y) ? 1 : 0;
        }
        return levels > 1;
    }

    void touch(LevelGrid other, int east, int south) {
        neighbours.add(new Neighbour(other, east, south));
        surroundings = surroundings.hull(other.bounds.shifted(-east, -south));
    }

    String place(int x, int y) {
        return TileMath.tile(x, y, name);
    }
}
