package dev.temples.convert.zelda;

import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.diagnostic.Location;

/** One direction of a passage, and the letters of its label. */
record DotEdge(DotNode from, DotNode to, String tags, Location location) {
    static final String KNOWN_TAGS = "kKbIlSs";

    boolean has(char tag) {
        return tags.indexOf(tag) >= 0;
    }

    /** Whether the hero can only look this way. */
    boolean impassable() {
        return has('s');
    }

    boolean joins(DotNode a, DotNode b) {
        return (from.equals(a) && to.equals(b)) || (from.equals(b) && to.equals(a));
    }

    CellSide side() {
        if (impassable()) {
            return CellSide.WALL;
        } else if (has('K')) {
            return CellSide.BIG_KEY;
        } else if (has('k')) {
            return CellSide.SMALL_KEY;
        } else if (has('b')) {
            return CellSide.BOMB;
        } else if (has('I') || has('S')) {
            return CellSide.ITEM;
        }
        return has('l') ? CellSide.SHUTTER : CellSide.OPEN;
    }
}
