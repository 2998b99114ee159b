package dev.temples.internal;

import org.jspecify.annotations.Nullable;

/** Lets a public class carry a value for this project's other packages, through {@link Held}, with no public member. */
public class Holder {
    volatile @Nullable Object value;

    protected Holder() {}
}
