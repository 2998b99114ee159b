package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Location;

/**
 * Counts one file's values as it is parsed. Those of a large file are at first only counted, so that one past the limit
 * is refused before it fills the memory.
 */
final class ValueCount {
    private static final int MOST_KEPT_UNCOUNTED = 250_000;

    private final Tally tally = new Tally(MapLimit.VALUES);
    private long room;

    ValueCount(boolean knownToFit) {
        room = knownToFit ? Long.MAX_VALUE : MOST_KEPT_UNCOUNTED;
    }

    void add(long more, Location at) {
        tally.add(more, at);
        room -= more;
    }

    /** Whether what is parsed is still kept. If not, the file must be parsed again. */
    boolean keeps() {
        return room >= 0;
    }
}
