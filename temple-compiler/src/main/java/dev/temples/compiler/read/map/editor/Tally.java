package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Location;

/** Counts what is read, up to the limits. */
@SuppressWarnings("EnumOrdinal") // It is asked for each tile of a file.
sealed class Tally permits FileTally {
    private final long[] counts = new long[MapLimit.values().length];

    /** Call it before allocating what it counts. */
    void add(MapLimit limit, long more, Location at) {
        counts[limit.ordinal()] += more;
        if (of(limit) > limit.max()) {
            throw new MapFault(at, limit.refusal("the map"));
        }
    }

    long of(MapLimit limit) {
        return counts[limit.ordinal()];
    }
}
