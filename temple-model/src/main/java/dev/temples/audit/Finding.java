package dev.temples.audit;

import dev.temples.model.Position;
import dev.temples.model.Thing;
import java.util.List;

/**
 * A broken rule.
 *
 * @param rule which one
 * @param message one line that says what is wrong
 * @param rooms the rooms concerned, the one to look at first; empty if it is about the whole temple
 * @param details lines to print beneath the message, such as a losing play
 * @param things on an editor's map, the objects concerned, the one to look at first
 */
public record Finding(Rule rule, String message, List<Position> rooms, List<String> details, List<Thing> things) {
    /** Copies the lists. */
    public Finding {
        rooms = List.copyOf(rooms);
        details = List.copyOf(details);
        things = List.copyOf(things);
    }

    /** A finding on no object of a map. */
    public Finding(Rule rule, String message, List<Position> rooms, List<String> details) {
        this(rule, message, rooms, details, List.of());
    }

    /** A finding with no details. */
    public Finding(Rule rule, String message, List<Position> rooms) {
        this(rule, message, rooms, List.of());
    }
}
