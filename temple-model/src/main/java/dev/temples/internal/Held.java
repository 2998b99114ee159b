package dev.temples.internal;

import java.util.function.Function;

/** Reaches the value of a {@link Holder}. */
public final class Held {
    private Held() {}

    /** The holder's value, which is made on first use. Threads that race may each make one, so they must be alike. */
    public static <H extends Holder, T> T by(H holder, Class<T> type, Function<H, T> maker) {
        Holder cell = holder;
        Object value = cell.value;
        if (value == null) {
            value = maker.apply(holder);
            cell.value = value;
        }
        return type.cast(value);
    }
}
