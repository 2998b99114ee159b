package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.MapLimit;
import java.util.List;
import java.util.function.Consumer;

/** Ends the work on a map that is past a limit. */
final class PastLimit extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Adds the fault. */
    final transient Consumer<Faults> telling;

    PastLimit(Consumer<Faults> telling) {
        super(null, null, false, false);
        this.telling = telling;
    }

    /** The limit is passed at this level. */
    PastLimit(LevelGrid grid, MapLimit limit) {
        this(faults -> faults.add(grid.matched.location(), "with " + grid.name, limit.refusal("the map")));
    }

    /** No part of the map is to blame. */
    PastLimit(List<LevelGrid> levels, MapLimit limit) {
        this(faults -> faults.add(levels.get(0).matched.location(), "the map", limit.complaint()));
    }
}
