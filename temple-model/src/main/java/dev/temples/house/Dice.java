package dev.temples.house;

/**
 * The sequence that {@code java.util.Random} is specified to give. TeaVM's own ignores its seed, and a house must be the
 * same wherever it is planned, since saves hold its fingerprint.
 */
final class Dice {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    private long state;

    Dice(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
    }

    /** From 0 up to, but not including, the bound. */
    int nextInt(int bound) {
        if (Integer.bitCount(bound) == 1) {
            return (int) ((bound * nextBits()) >> 31);
        }
        long fair = (1L << 31) / bound * bound;
        long bits = nextBits();
        while (bits >= fair) {
            bits = nextBits();
        }
        return (int) (bits % bound);
    }

    private long nextBits() {
        state = (state * MULTIPLIER + 0xB) & MASK;
        return state >>> 17;
    }
}
