package dev.temples.compiler.report;

import dev.temples.model.Lock;

/** The names by which a play's steps change parts of a drawing. See {@code player.js}. */
final class StateKeys {
    static final String ATTRIBUTE = "data-state";

    private StateKeys() {}

    /** Becomes {@code taken}. */
    static String loot(int room) {
        return "t" + room;
    }

    /** Becomes {@code open}. */
    static String lock(Lock lock) {
        return "l" + lock.index();
    }

    /** Becomes {@code walked}. */
    static String door(int room, int other) {
        return "d" + Math.min(room, other) + "-" + Math.max(room, other);
    }
}
