package dev.temples.audit;

import dev.temples.model.Keyword;

/** How much a finding matters. */
public enum Severity implements Keyword {
    /** Fails the build. */
    ERROR,
    /** Fails the build only with {@code failOnWarning}. */
    WARNING
}
