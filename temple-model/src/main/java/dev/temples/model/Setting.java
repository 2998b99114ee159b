package dev.temples.model;

import org.jspecify.annotations.Nullable;

/** One state of one switch. */
public record Setting(String switchName, String state) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Setting that && switchName.equals(that.switchName) && state.equals(that.state);
    }

    @Override
    public int hashCode() {
        return switchName.hashCode() * 31 + state.hashCode();
    }
}
