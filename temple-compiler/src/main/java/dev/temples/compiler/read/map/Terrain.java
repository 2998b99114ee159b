package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.LevelGrid.Neighbour;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What each tile of every level is. A tile is outside until something is laid on it. */
final class Terrain {
    /** The number of a place in no level. */
    static final int NOWHERE = -1;

    // The low four bits are the directions of the tile's ledges.
    private static final int LEDGES = 0x0F;
    private static final int LAID = 0x10;
    private static final int WALL = 0x20;
    private static final int CLEARED = 0x40;
    private static final int ALONE = 0x80;

    final List<LevelGrid> grids;
    private final byte[] flags;
    private final int[] covers;
    private final Cover plain = Cover.plain();

    Terrain(List<LevelGrid> grids) {
        this.grids = grids;
        int size = grids.isEmpty() ? 0 : grids.get(grids.size() - 1).endTile();
        flags = new byte[size];
        covers = new int[size];
    }

    int size() {
        return flags.length;
    }

    /** The tile at a place as this level counts it: its own if it has one there, or else that of a level beside it. */
    int find(LevelGrid grid, int x, int y) {
        int found = grid.tileOrNowhere(x, y);
        for (int i = 0; i < grid.neighbours.size() && (found == NOWHERE || !isLaid(found)); i++) {
            Neighbour neighbour = grid.neighbours.get(i);
            int theirs = neighbour.grid().tileOrNowhere(x + neighbour.east(), y + neighbour.south());
            if (theirs != NOWHERE && (found == NOWHERE || isLaid(theirs))) {
                found = theirs;
            }
        }
        return found;
    }

    /** The tiles that a piece covers. */
    int[] under(Piece piece) {
        Rect place = piece.onMap();
        int[] tiles = new int[(int) place.size()];
        int count = 0;
        for (int y = place.top(); y < place.bottom(); y++) {
            for (int x = place.left(); x < place.right(); x++) {
                int tile = find(piece.grid, x, y);
                if (tile != NOWHERE) {
                    tiles[count++] = tile;
                }
            }
        }
        return count == tiles.length ? tiles : Arrays.copyOf(tiles, count);
    }

    LevelGrid gridOf(int tile) {
        int low = 0;
        int high = grids.size() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (grids.get(middle).endTile() <= tile) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return grids.get(low);
    }

    Position position(int tile) {
        LevelGrid grid = gridOf(tile);
        return new Position(grid.name, grid.y(tile), grid.x(tile));
    }

    /** Such as {@code tile 12,7 of Cellar}. */
    String place(int tile) {
        LevelGrid grid = gridOf(tile);
        return grid.place(grid.x(tile), grid.y(tile));
    }

    /** Makes the place part of its level. */
    void lay(int tile) {
        mark(tile, LAID);
    }

    void addWall(int tile) {
        mark(tile, WALL);
    }

    /** Makes the tile floor, whatever walls it has or gets. */
    void clear(int tile) {
        mark(tile, LAID | CLEARED);
    }

    void addLedge(int tile, Direction toward) {
        mark(tile, bit(toward));
    }

    void removeLedges(int tile) {
        flags[tile] = (byte) (flags[tile] & ~LEDGES);
    }

    private static int bit(Direction direction) {
        return switch (direction) {
            case NORTH -> 1;
            case EAST -> 2;
            case SOUTH -> 4;
            case WEST -> 8;
        };
    }

    void add(int tile, Condition condition) {
        covers[tile] = cover(tile).with(condition).number;
    }

    void add(int tile, Piece piece) {
        covers[tile] = cover(tile).with(piece).number;
    }

    /** Makes the tile a patch by itself. */
    void isolate(int tile) {
        mark(tile, ALONE);
    }

    private void mark(int tile, int bits) {
        flags[tile] = (byte) (flags[tile] | bits);
    }

    boolean isLaid(int tile) {
        return (flags[tile] & LAID) != 0;
    }

    boolean hasWall(int tile) {
        return (flags[tile] & WALL) != 0;
    }

    /** Whether a hero could stand there; not so for {@link #NOWHERE}. */
    boolean isFloor(int tile) {
        return tile != NOWHERE && ((flags[tile] & (LAID | WALL)) == LAID || (flags[tile] & CLEARED) != 0);
    }

    boolean isLedge(int tile) {
        return (flags[tile] & LEDGES) != 0;
    }

    /** Whether it has ledges of several directions, and so is neither entered nor left. */
    boolean hasCrossedLedges(int tile) {
        return Integer.bitCount(flags[tile] & LEDGES) > 1;
    }

    /** The direction of the tile's ledge. A tile with several gives one of them. */
    Optional<Direction> ledge(int tile) {
        for (Direction direction : Direction.values()) {
            if ((flags[tile] & bit(direction)) != 0) {
                return Optional.of(direction);
            }
        }
        return Optional.empty();
    }

    Cover cover(int tile) {
        return plain.numbered(covers[tile]);
    }

    /** Whether a tile belongs to one patch with a floor tile beside it. */
    boolean joins(int floor, int tile) {
        return isFloor(tile) && ((flags[floor] | flags[tile]) & (LEDGES | ALONE)) == 0 && covers[floor] == covers[tile];
    }

    /** Whether the ledges on two floor tiles let the hero step this way from one to the other. */
    boolean allowsStep(int from, int to, Direction direction) {
        return ((flags[from] | flags[to]) & LEDGES & ~bit(direction)) == 0;
    }
}
