package dev.temples.audit;

import dev.temples.explain.Labels;
import dev.temples.explain.Obstacle;
import dev.temples.internal.Wording;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The findings on one temple, as the rules add them. */
final class Findings {
    final Temple temple;
    private final List<Entry> entries = new ArrayList<>();

    Findings(Temple temple) {
        this.temple = temple;
    }

    /** A finding that is still told what it speaks of, that to look at first coming first. */
    final class Entry {
        private final Rule rule;
        private final String message;
        private final Set<Position> rooms = new LinkedHashSet<>();
        private final Set<Thing> objects = new LinkedHashSet<>();
        final List<String> details = new ArrayList<>();

        private Entry(Rule rule, String message) {
            this.rule = rule;
            this.message = message;
        }

        Entry at(Position place) {
            rooms.add(place);
            return this;
        }

        Entry at(List<Position> places) {
            rooms.addAll(places);
            return this;
        }

        Entry on(List<Thing> things) {
            for (Thing thing : things) {
                at(Labels.places(temple, thing));
                if (Labels.isObject(temple, thing)) {
                    objects.add(thing);
                }
            }
            return this;
        }

        Entry on(Passage way) {
            return at(way.from()).on(way.things());
        }

        Entry on(Site site) {
            return site.thing() != null
                    ? on(List.of(site.thing()))
                    : site.way() != null ? on(site.way()) : at(site.rooms());
        }

        /** What lies behind its own door is the thing to move. Anywhere else it is the door that asks too much. */
        Entry on(Obstacle obstacle) {
            if (obstacle.inSight() || obstacle.barrier().isEmpty() || obstacle.isBehindItsOwnDoor()) {
                on(obstacle.sources().subList(0, Math.min(1, obstacle.sources().size())));
            }
            obstacle.barrier().ifPresent(this::on);
            return this;
        }
    }

    Entry add(Rule rule, String message, Room... rooms) {
        Entry entry = new Entry(rule, message);
        for (Room room : rooms) {
            entry.at(room.position());
        }
        entries.add(entry);
        return entry;
    }

    void exactlyOne(Rule rule, String noun, RoomType type) {
        List<Room> rooms = temple.rooms(type);
        exactlyOne(rule, noun, rooms.size(), rooms);
    }

    void exactlyOne(Rule rule, String noun, int number, List<Room> rooms) {
        if (number != 1) {
            String where = rooms.isEmpty()
                    ? ""
                    : ": see " + Labels.some(rooms, room -> Labels.room(temple, room.position()), "more room");
            String message = "the temple has " + Wording.countOrNo(number, noun) + " and needs exactly one" + where;
            add(rule, message, rooms.toArray(new Room[0]));
        }
    }

    /** Those so far in the order of their rules, which are then forgotten. */
    List<Finding> take() {
        List<Finding> findings = new ArrayList<>();
        for (Entry entry : entries) {
            findings.add(new Finding(
                    entry.rule, entry.message, List.copyOf(entry.rooms), entry.details, List.copyOf(entry.objects)));
        }
        entries.clear();
        findings.sort((one, other) -> one.rule().compareTo(other.rule()));
        return findings;
    }
}
