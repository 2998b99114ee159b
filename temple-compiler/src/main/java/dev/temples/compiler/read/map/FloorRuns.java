package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.geometry.Runs;
import dev.temples.compiler.read.map.geometry.Stride;
import dev.temples.model.Gait;
import java.util.Arrays;

/** The floor as runs of like tiles in a row, in the order of their tiles, and which of them are joined into a patch. */
final class FloorRuns {

    private final Terrain terrain;

    private int[] starts = new int[64];
    private int[] ends = new int[64];

    /** For each run an earlier one of its patch, or itself. */
    private int[] parents = new int[64];

    private int count;

    /** For each block of tiles, the first run that ends after its first tile. */
    private final int[] firstInBlock;

    private final int blockBits;

    FloorRuns(Terrain terrain) {
        this.terrain = terrain;
        int alone = 0;
        for (LevelGrid grid : terrain.grids) {
            int above = count;
            for (int row = grid.firstTile; row < grid.endTile(); row += grid.bounds.width()) {
                int first = count;
                alone += addRow(row, row + grid.bounds.width());
                if (alone > MapLimit.PATCHES.max()) {
                    throw new PastLimit(terrain.grids, MapLimit.PATCHES);
                }
                joinRows(above, first, grid.bounds.width());
                above = first;
            }
        }
        blockBits = Runs.blockBits(terrain.gait.hasBody());
        firstInBlock = new int[(terrain.size() >> blockBits) + 2];
        for (int block = 0, run = 0; block < firstInBlock.length; block++) {
            while (run < count && ends[run] <= block << blockBits) {
                run++;
            }
            firstInBlock[block] = run;
        }
    }

    int count() {
        return count;
    }

    int start(int run) {
        return starts[run];
    }

    int end(int run) {
        return ends[run];
    }

    /** The first run that ends after this tile, which is the one that holds it if it is floor. */
    int at(int tile) {
        int block = tile >> blockBits;
        int found = Arrays.binarySearch(ends, firstInBlock[block], firstInBlock[block + 1], tile);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The first run of a run's patch. */
    int first(int run) {
        int root = run;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }

    /** Returns how many of its tiles are each a patch. */
    private int addRow(int from, int to) {
        int alone = 0;
        for (int tile = from, end; tile < to; tile = end) {
            end = terrain.endOfRun(tile, to);
            if (!terrain.isFloor(tile)) {
                continue;
            }
            boolean isAlone = terrain.isAlone(tile);
            alone += isAlone ? end - tile : 0;
            int length = isAlone || terrain.isBarredSideways(tile) ? 1 : end - tile;
            for (int start = tile; start < end; start += length) {
                add(start, start + length);
                if (start > from && count > 1 && ends[count - 2] == start) {
                    join(count - 2, count - 1, start - 1, start, Stride.EAST);
                }
            }
        }
        return alone;
    }

    private void add(int start, int end) {
        if (count == starts.length) {
            starts = Arrays.copyOf(starts, count * 3 / 2);
            ends = Arrays.copyOf(ends, starts.length);
            parents = Arrays.copyOf(parents, starts.length);
        }
        starts[count] = start;
        ends[count] = end;
        parents[count] = count;
        count++;
    }

    /** Joins the runs of the last row, from the first, to those of the row above. */
    private void joinRows(int above, int first, int width) {
        boolean diagonal = terrain.gait.kind() == Gait.Kind.DIAGONAL;
        for (int run = first, from = above; run < count; run++) {
            int left = starts[run] - width;
            int right = ends[run] - width;
            while (from < first && ends[from] < left) {
                from++;
            }
            for (int upper = from; upper < first && starts[upper] <= right; upper++) {
                if (ends[upper] > left && starts[upper] < right) {
                    join(upper, run, starts[upper], starts[run], Stride.SOUTH);
                } else if (diagonal && ends[upper] == left && isFree(left, starts[run] - 1)) {
                    join(upper, run, left - 1, starts[run], Stride.SOUTH_EAST);
                } else if (diagonal && starts[upper] == right && isFree(right - 1, ends[run])) {
                    join(upper, run, right, ends[run] - 1, Stride.SOUTH_WEST);
                }
            }
        }
    }

    /** Whether nothing can ever bar the two corners that a diagonal step passes. */
    private boolean isFree(int corner, int other) {
        return !terrain.canBeBarred(corner) && !terrain.canBeBarred(other);
    }

    private void join(int run, int other, int tile, int next, Stride stride) {
        int one = first(run);
        int two = first(other);
        if (one != two && terrain.joins(tile, next, stride)) {
            parents[Math.max(one, two)] = Math.min(one, two);
        }
    }
}
