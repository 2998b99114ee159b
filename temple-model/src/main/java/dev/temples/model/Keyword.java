package dev.temples.model;

import java.util.Locale;

/** An enum constant that files spell in lower case with hyphens. */
public interface Keyword {
    /** The constant's Java name. */
    String name();

    /** The spelling in files and reports, such as {@code stairs-up}. */
    default String keyword() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
