package dev.temples.audit;

import dev.temples.model.Position;
import dev.temples.model.Room;
import java.util.ArrayList;
import java.util.List;

/** Phrases that several rules share. */
final class Words {
    private static final int MOST_NAMED = 3;

    private Words() {}

    static String count(int number, String noun) {
        return (number == 0 ? "no" : Integer.toString(number)) + " " + noun + (number > 1 ? "s" : "");
    }

    /** Labels have commas of their own, so semicolons part them. */
    static String list(List<Room> rooms) {
        List<String> labels = new ArrayList<>();
        for (Room room : rooms.subList(0, Math.min(MOST_NAMED, rooms.size()))) {
            labels.add(room.label());
        }
        if (rooms.size() > MOST_NAMED) {
            labels.add(count(rooms.size() - MOST_NAMED, "more room"));
        }
        return joined(labels, "; ");
    }

    static String joined(List<String> parts, String separator) {
        int last = parts.size() - 1;
        return last < 1
                ? String.join("", parts)
                : String.join(separator, parts.subList(0, last)) + " and " + parts.get(last);
    }

    static List<Position> positions(List<Room> rooms) {
        return rooms.stream().map(Room::position).toList();
    }

    static Finding notExactlyOne(Rule rule, String noun, List<Room> rooms) {
        return notExactlyOne(rule, noun, rooms.size(), rooms);
    }

    static Finding notExactlyOne(Rule rule, String noun, int number, List<Room> rooms) {
        String where = rooms.isEmpty() ? "" : ": see " + list(rooms);
        return new Finding(
                rule, "the temple has " + count(number, noun) + " and needs exactly one" + where, positions(rooms));
    }
}
