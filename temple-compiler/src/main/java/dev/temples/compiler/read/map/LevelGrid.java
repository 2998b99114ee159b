package dev.temples.compiler.read.map;

import java.util.ArrayList;
import java.util.List;

/** Where a level's tiles are in the {@link Terrain}, which numbers the tiles of all levels in one run, row by row. */
final class LevelGrid {
    /** A level that touches this one, and what to add to a column and a row to count them as that level does. */
    record Neighbour(LevelGrid grid, int east, int south) {}

    final MatchedLevel matched;
    final String name;
    final Rect bounds;
    final int firstTile;
    final List<Neighbour> neighbours = new ArrayList<>();
    /** All that one of its objects can cover: itself and the levels that it touches. */
    Rect surroundings;

    LevelGrid(MatchedLevel matched, Rect bounds, int firstTile) {
        this.matched = matched;
        this.name = matched.name();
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

    void touch(LevelGrid other, int east, int south) {
        neighbours.add(new Neighbour(other, east, south));
        surroundings = surroundings.hull(other.bounds.shifted(-east, -south));
    }

    String place(int x, int y) {
        return Places.tile(x, y, name);
    }
}
