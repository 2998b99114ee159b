package dev.temples.compiler.report.draw;

import dev.temples.model.Lock;
import dev.temples.model.Thing;

/** The names by which a play's steps change parts of a drawing, which give theirs in {@code data-state}. See {@code player.js}. */
public final class StateKeys {

    private StateKeys() {}

    /** Becomes {@code taken} when loot is, or when a switch has opened its doors. */
    public static String used(Thing thing) {
        return "u" + thing.id();
    }

    /** Becomes {@code open}. */
    public static String lock(Lock lock) {
        return "l" + lock.index();
    }

    /** Becomes {@code walked} once the hero has gone through the door between these rooms. */
    public static String door(int room, int other) {
        return "d" + Math.min(room, other) + "-" + Math.max(room, other);
    }

    static String condition(int number) {
        return "c" + number;
    }
}
