package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.Region;
import dev.temples.compiler.read.map.geometry.Runs;
import dev.temples.compiler.read.map.geometry.Spans;
import dev.temples.compiler.read.map.geometry.Stride;
import dev.temples.compiler.read.map.geometry.TileMath;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Direction;
import dev.temples.model.Gait;
import dev.temples.model.Position;
import dev.temples.model.Walking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the hero meets at each position in every level. A position is called a tile, though for a body it is a pixel. A
 * tile is outside until something is laid on it.
 */
final class Terrain {
    /** The number of a place in no level. */
    static final int NOWHERE = -1;

    /** Makes a place part of its level. */
    static final int LAID = 1;

    static final int WALL = 2;

    /** Makes a tile floor, whatever walls it has or gets. */
    static final int CLEARED = 4 | LAID;

    /** Marks a tile on which the hero can change whether its own floor is barred. */
    static final int SWITCHED = 8;

    // A tile's state has the marks above, then three sets of steps by their bits, and in its upper half its cover.
    private static final int LEDGES = 8;
    private static final int NOT_OUT = 16;
    private static final int NOT_IN = 24;
    private static final int STEPS = 0xFF;
    private static final int COVER = 32;
    private static final int SIDEWAYS = Stride.EAST.bit | Stride.WEST.bit;
    private static final int MOST_COVERS = 1 << 20;

    final List<LevelGrid> grids;
    final Gait gait;

    private final boolean body;
    private final Runs states;
    private final Cover plain = Cover.plain();
    private int allMarks;

    Terrain(List<LevelGrid> grids, Gait gait) {
        this.grids = grids;
        this.gait = gait;
        body = gait.hasBody();
        states = new Runs(size(), body);
    }

    /** The marks that a thing leaves on the tiles that it covers, for a hero who steps. */
    static int marks(Meaning meaning) {
        int marks = meaning.throughWalls ? CLEARED : 0;
        marks |= meaning.role == Role.WALL && meaning.form != Meaning.Form.OUTLINE ? WALL : 0;
        marks |= meaning.toward.isPresent() ? ledge(meaning.toward.get()) : 0;
        int out = 0;
        int in = 0;
        for (Stride stride : meaning.hasSides() ? Stride.ALL : List.<Stride>of()) {
            Direction way = stride.direction;
            out |= stride.isDiagonal() || !meaning.exitTo.orElse(List.of(way)).contains(way) ? stride.bit : 0;
            in |= stride.isDiagonal() || !meaning.enterFrom.orElse(List.of(way)).contains(way) ? stride.backBit() : 0;
        }
        return marks | bars(out, in);
    }

    /** The mark of a ledge. */
    static int ledge(Direction toward) {
        return Stride.bit(toward) << LEDGES;
    }

    /** The mark that bars steps out of a tile and into it. */
    static int bars(int out, int in) {
        return out << NOT_OUT | in << NOT_IN;
    }

    int size() {
        return grids.isEmpty() ? 0 : grids.get(grids.size() - 1).endTile();
    }

    /** The tile at a place as this level counts it: its own if it has one there, or else that of a level beside it. */
    int find(LevelGrid grid, int x, int y) {
        int found = grid.tileOrNowhere(x, y);
        for (int i = 0; i < grid.neighbours.size() && (found == NOWHERE || !isLaid(found)); i++) {
            int theirs = grid.neighbours.get(i).tile(x, y);
            if (theirs != NOWHERE && (found == NOWHERE || isLaid(theirs))) {
                found = theirs;
            }
        }
        return found;
    }

    /** The tile that a step leads to, whatever is in its way. */
    int next(int tile, Stride stride) {
        LevelGrid grid = gridOf(tile);
        return find(grid, grid.x(tile) + stride.east, grid.y(tile) + stride.south);
    }

    /** The tiles of a region, as a level counts them, row by row. */
    Spans under(LevelGrid grid, Region region) {
        Spans tiles = new Spans();
        for (int y = region.frame.top(); y < region.frame.bottom(); y++) {
            Spans row = region.row(y);
            for (int i = 0; i < row.count(); i++) {
                addRow(grid, y, row.from(i), row.to(i), tiles);
            }
        }
        return tiles;
    }

    Spans under(LevelGrid grid, Rect rect) {
        Rect place = rect.intersection(grid.surroundings);
        Spans tiles = new Spans();
        for (int y = place.top(); y < place.bottom(); y++) {
            addRow(grid, y, place.left(), place.right(), tiles);
        }
        return tiles;
    }

    private void addRow(LevelGrid grid, int y, int left, int right, Spans tiles) {
        for (int x = left, end; x < right; x = end) {
            end = grid.nextEdge(x, y, right);
            int tile = find(grid, x, y);
            if (tile != NOWHERE) {
                // Where levels overlap, a tile belongs to the one that has laid it.
                end = grid.isShared(x, y) ? x + 1 : end;
                tiles.add(tile, tile + end - x);
            }
        }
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
        return TileMath.named(gait.unit(), grid.x(tile), grid.y(tile), grid.name);
    }

    /** The first tile after this one that differs from it in any way, or else the limit. */
    int endOfRun(int tile, int limit) {
        return states.end(tile, limit);
    }

    void mark(Spans tiles, int marks) {
        for (int i = 0; i < tiles.count(); i++) {
            change(tiles.from(i), tiles.to(i), marks, 0);
        }
    }

    void mark(int from, int to, int marks) {
        change(from, to, marks, 0);
    }

    void removeLedges(Spans tiles) {
        for (int i = 0; i < tiles.count(); i++) {
            change(tiles.from(i), tiles.to(i), 0, STEPS << LEDGES);
        }
    }

    private void change(int from, int to, int added, int removed) {
        allMarks |= added;
        for (int at = from, end; at < to; at = end) {
            long old = states.get(at);
            end = states.end(at, to);
            long state = (old | Integer.toUnsignedLong(added)) & ~Integer.toUnsignedLong(removed);
            if (state != old) {
                states.set(at, end, state);
            }
        }
    }

    /** Adds to the cover of tiles: see {@link Cover#with}. False if too much then lies on one of them. */
    boolean cover(Spans tiles, Object addition) {
        for (int i = 0; i < tiles.count(); i++) {
            for (int at = tiles.from(i), end; at < tiles.to(i); at = end) {
                Cover before = cover(at);
                if (before.pieces.size() + before.conditions.size() >= MapLimit.STACK.max()) {
                    return false;
                }
                long number = before.with(addition).number;
                // That is far more than there may be patches.
                if (number >= MOST_COVERS) {
                    throw new PastLimit(grids, MapLimit.PATCHES);
                }
                end = states.end(at, tiles.to(i));
                states.set(at, end, number << COVER | Integer.toUnsignedLong((int) states.get(at)));
            }
        }
        return true;
    }

    /** Whether a tile has all of these marks. */
    boolean has(int tile, int marks) {
        return tile != NOWHERE && ((int) states.get(tile) & marks) == marks;
    }

    boolean isLaid(int tile) {
        return has(tile, LAID);
    }

    /** Whether it is in a level and in no wall. */
    boolean isOpen(int tile) {
        return tile != NOWHERE && isOpenState((int) states.get(tile));
    }

    private static boolean isOpenState(int state) {
        return (state & (LAID | WALL)) == LAID || (state & CLEARED) == CLEARED;
    }

    /** Whether the hero could stand there; not so for {@link #NOWHERE}. A body never stands on a ledge. */
    boolean isFloor(int tile) {
        return isOpen(tile) && !(body && isLedge(tile));
    }

    /** Those of the tiles that are floor, or only in no wall. */
    Spans floorAmong(Spans tiles, boolean orLedge) {
        Spans floor = new Spans();
        for (int i = 0; i < tiles.count(); i++) {
            for (int at = tiles.from(i), end; at < tiles.to(i); at = end) {
                end = endOfRun(at, tiles.to(i));
                if (orLedge ? isOpen(at) : isFloor(at)) {
                    floor.add(at, end);
                }
            }
        }
        return floor;
    }

    /** The bits of the directions of a tile's ledges. */
    int ledges(int tile) {
        return steps(tile, LEDGES);
    }

    private int steps(int tile, int which) {
        return (int) (states.get(tile) >> which) & STEPS;
    }

    boolean hasLedges() {
        return (allMarks >> LEDGES & STEPS) != 0;
    }

    boolean isLedge(int tile) {
        return ledges(tile) != 0;
    }

    /** Whether it has ledges of several directions, and so is neither entered nor left. */
    boolean hasCrossedLedges(int tile) {
        return Integer.bitCount(ledges(tile)) > 1;
    }

    /** The direction of the tile's ledge. A tile with several gives one of them. */
    Optional<Direction> ledge(int tile) {
        for (Stride stride : Stride.STRAIGHT) {
            if ((ledges(tile) & stride.bit) != 0) {
                return Optional.of(stride.direction);
            }
        }
        return Optional.empty();
    }

    Cover cover(int tile) {
        return plain.numbered((int) (states.get(tile) >>> COVER));
    }

    /** Whether it is floor with a door or a condition. */
    boolean canBeBarred(int tile) {
        return tile != NOWHERE && cover(tile).bars() && isFloor(tile);
    }

    /** Whether a floor tile is a patch by itself. */
    boolean isAlone(int tile) {
        return !body && (isLedge(tile) || has(tile, SWITCHED));
    }

    /** Whether a step between two tiles that are both like this one is barred, to the east or the west. */
    boolean isBarredSideways(int tile) {
        return ((steps(tile, NOT_OUT) | steps(tile, NOT_IN)) & SIDEWAYS) != 0;
    }

    /** Whether two floor tiles that are a step apart belong to one patch. */
    boolean joins(int from, int to, Stride stride) {
        long one = states.get(from);
        long other = states.get(to);
        return one >>> COVER == other >>> COVER
                && (body || ((one | other) & (SWITCHED | STEPS << LEDGES)) == 0)
                && allows(one, other, stride.bit)
                && allows(other, one, stride.backBit());
    }

    /** Whether the ledges, sides and thin walls of two floor tiles let the hero take the step of this bit. */
    boolean allowsStep(int from, int to, int bit) {
        return allows(states.get(from), states.get(to), bit);
    }

    private static boolean allows(long from, long to, int bit) {
        return (((from | to) >> LEDGES) & STEPS & ~bit) == 0 && ((from >> NOT_OUT | to >> NOT_IN) & bit) == 0;
    }

    /** Whether neither tile can be left for the other, as where a thin wall parts them. */
    boolean isParted(int from, int to, Stride stride) {
        return (steps(from, NOT_OUT) & stride.bit) != 0 && (steps(to, NOT_OUT) & stride.backBit()) != 0;
    }

    /** The floor tiles with thin walls or sides. */
    List<Walking.Bar> bars() {
        List<Walking.Bar> bars = new ArrayList<>();
        for (int at = 0, end; at < size() && allMarks >>> NOT_OUT != 0; at = end) {
            end = endOfRun(at, size());
            if ((steps(at, NOT_OUT) | steps(at, NOT_IN)) != 0 && isFloor(at)) {
                end = Math.min(end, gridOf(at).endOfRow(at));
                bars.add(new Walking.Bar(position(at), end - at, steps(at, NOT_OUT), steps(at, NOT_IN)));
            }
        }
        return bars;
    }
}
