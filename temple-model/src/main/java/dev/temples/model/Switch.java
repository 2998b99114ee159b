package dev.temples.model;

import java.util.HashSet;
import java.util.List;

/** Something that is in exactly one of its states, at first the first: a water level, or a crystal's colour. */
public record Switch(String name, List<String> states) {
    /** The most states that a switch may have. */
    public static final int MAX_STATES = 64;

    /** Refuses too few or too many states, and a state that is named twice. */
    public Switch {
        states = List.copyOf(states);
        if (states.size() < 2 || states.size() > MAX_STATES || new HashSet<>(states).size() < states.size()) {
            throw new IllegalArgumentException(
                    "The switch " + name + " needs 2 to " + MAX_STATES + " different states, not " + states);
        }
    }
}
