package dev.temples.compiler.read.map.geometry;

import java.util.Arrays;

/**
 * A number of up to 52 bits for each of very many tiles, at first 0. It keeps only where the number changes, so a level
 * costs as much as its edges are long, even where a tile is a pixel.
 */
public final class Runs {

    private static final int VALUE_BITS = 52;
    private static final long VALUE = (1L << VALUE_BITS) - 1;
    private static final long[] ZEROS = {0};

    private final int blockBits;
    private final int blockSize;

    /** For each block of tiles, its runs in order: where each starts in the block, and below that its value. */
    private final long[][] blocks;

    private final int[] counts;

    // The run that was found last. Most tiles that are asked for lie in it or just after it.
    private int block;
    private int index;

    public Runs(int size, boolean ofPixels) {
        blockBits = blockBits(ofPixels);
        blockSize = 1 << blockBits;
        blocks = new long[(size >> blockBits) + 1][];
        counts = new int[blocks.length];
        Arrays.fill(blocks, ZEROS);
        Arrays.fill(counts, 1);
    }

    /** Runs of pixels are long. Those of whole tiles are short, and are found faster in small blocks. */
    public static int blockBits(boolean ofPixels) {
        return ofPixels ? 11 : 6;
    }

    public long get(int tile) {
        seek(tile);
        return blocks[block][index] & VALUE;
    }

    /** The first tile after this one that has another value, or else the limit. */
    public int end(int tile, int limit) {
        long value = get(tile);
        int end = endOfRun();
        while (end < limit && (end & (blockSize - 1)) == 0 && get(end) == value) {
            end = endOfRun();
        }
        return Math.min(end, limit);
    }

    /** Gives a value to the tiles from one up to another, which must all have had the same. */
    public void set(int from, int to, long value) {
        for (int at = from; at < to; ) {
            seek(at);
            int end = Math.min(to, endOfRun());
            split(at & (blockSize - 1), end - (block << blockBits), value);
            at = end;
        }
    }

    private void split(int from, int to, long value) {
        long[] runs = blocks[block];
        int count = counts[block];
        long old = runs[index] & VALUE;
        if (old == value) {
            return;
        }
        boolean keepsHead = from > start(runs[index]);
        boolean keepsTail = to < endOfRun() - (block << blockBits);
        boolean joinsBefore = !keepsHead && index > 0 && (runs[index - 1] & VALUE) == value;
        boolean joinsAfter = !keepsTail && index + 1 < count && (runs[index + 1] & VALUE) == value;
        int write = keepsHead ? index + 1 : index;
        int rest = joinsAfter ? index + 2 : index + 1;
        int restTo = write + (joinsBefore ? 0 : 1) + (keepsTail ? 1 : 0);
        counts[block] = restTo + count - rest;
        if (counts[block] >= runs.length) {
            runs = Arrays.copyOf(runs, counts[block] * 3 / 2 + 4);
            blocks[block] = runs;
        }
        System.arraycopy(runs, rest, runs, restTo, count - rest);
        if (!joinsBefore) {
            runs[write++] = (long) from << VALUE_BITS | value;
        }
        if (keepsTail) {
            runs[write] = (long) to << VALUE_BITS | old;
        }
        index = Math.min(index, counts[block] - 1);
    }

    private void seek(int tile) {
        int offset = tile & (blockSize - 1);
        long[] runs = blocks[tile >> blockBits];
        int low = 0;
        int high = counts[tile >> blockBits] - 1;
        if (block == tile >> blockBits && start(runs[index]) <= offset) {
            low = index;
            high = low + 2 <= high && start(runs[low + 2]) > offset ? low + 1 : high;
        }
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (start(runs[middle]) <= offset) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        block = tile >> blockBits;
        index = low;
    }

    private int endOfRun() {
        return (block << blockBits) + (index + 1 < counts[block] ? start(blocks[block][index + 1]) : blockSize);
    }

    private static int start(long run) {
        return (int) (run >>> VALUE_BITS);
    }
}
