package dev.temples.model;

import java.util.List;

/** Lets the hero put one switch into any of these states, as often as they like. */
public record Lever(String switchName, List<String> states) {
    /** Copies the list. */
    public Lever {
        states = List.copyOf(states);
    }
}
