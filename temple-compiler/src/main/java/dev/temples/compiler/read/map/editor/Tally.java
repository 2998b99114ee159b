package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Location;

/** Counts up to a limit. */
final class Tally {
    private final MapLimit limit;
    private long count;

    Tally(MapLimit limit) {
        this.limit = limit;
    }

    /** Call it before allocating what it counts. */
    void add(long more, Location at) {
        count += more;
        if (count > limit.max()) {
            throw new MapFault(at, limit.refusal("the map"));
        }
    }
}
