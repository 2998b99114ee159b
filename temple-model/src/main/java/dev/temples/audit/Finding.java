package dev.temples.audit;

import dev.temples.internal.Wording;
import dev.temples.model.Area;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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

    static Finding onRooms(Rule rule, String message, List<Room> rooms) {
        List<Position> positions = new ArrayList<>();
        for (Room room : rooms) {
            positions.add(room.position());
        }
        return new Finding(rule, message, positions);
    }

    static Finding onThings(Rule rule, String message, Temple temple, List<Thing> things) {
        Set<Position> rooms = new LinkedHashSet<>();
        for (Thing thing : things) {
            Optional<Area> under = temple.areaAt(thing.tile());
            rooms.addAll(under.isPresent() ? List.of(under.get().room()) : thing.rooms());
        }
        return new Finding(rule, message, List.copyOf(rooms), List.of(), things);
    }

    static Finding notExactlyOne(Rule rule, String noun, int number, List<Room> rooms) {
        String where = rooms.isEmpty() ? "" : ": see " + Labels.rooms(rooms);
        return onRooms(
                rule, "the temple has " + Wording.countOrNo(number, noun) + " and needs exactly one" + where, rooms);
    }
}
