package dev.temples.audit;

import dev.temples.explain.Labels;
import dev.temples.explain.Obstacle;
import dev.temples.explain.Reach;
import dev.temples.internal.Wording;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The findings on one temple, as the rules add them. */
final class Findings {
    final Temple temple;
    final List<Finding> all = new ArrayList<>();

    Findings(Temple temple) {
        this.temple = temple;
    }

    /** What a finding speaks of, that to look at first coming first. */
    final class Subject {
        private final Set<Position> rooms = new LinkedHashSet<>();
        private final Set<Thing> objects = new LinkedHashSet<>();

        Subject at(List<Position> places) {
            rooms.addAll(places);
            return this;
        }

        Subject on(List<Thing> things) {
            for (Thing thing : things) {
                rooms.addAll(Labels.places(temple, thing));
                if (Labels.isObject(temple, thing)) {
                    objects.add(thing);
                }
            }
            return this;
        }

        Subject on(Passage way) {
            return at(List.of(way.from())).on(way.things());
        }

        /** What lies behind its own door is the thing to move. Anywhere else it is the door that asks too much. */
        Subject on(Obstacle obstacle, Reach reach) {
            if (obstacle.inSight() || obstacle.barrier().isEmpty() || obstacle.isBehindItsOwnDoor(reach)) {
                on(obstacle.sources().subList(0, Math.min(1, obstacle.sources().size())));
            }
            obstacle.barrier().ifPresent(this::on);
            return this;
        }

        void report(Rule rule, String message, List<String> details) {
            all.add(new Finding(rule, message, List.copyOf(rooms), details, List.copyOf(objects)));
        }
    }

    Subject subject() {
        return new Subject();
    }

    void add(Rule rule, String message, Position... rooms) {
        all.add(new Finding(rule, message, List.of(rooms)));
    }

    void add(Rule rule, String message, List<Thing> things) {
        subject().on(things).report(rule, message, List.of());
    }

    void exactlyOne(Rule rule, String noun, List<Room> rooms) {
        exactlyOne(rule, noun, rooms.size(), rooms);
    }

    void exactlyOne(Rule rule, String noun, int number, List<Room> rooms) {
        if (number != 1) {
            String where = rooms.isEmpty() ? "" : ": see " + Labels.rooms(temple, positions(rooms));
            all.add(new Finding(
                    rule,
                    "the temple has " + Wording.countOrNo(number, noun) + " and needs exactly one" + where,
                    positions(rooms)));
        }
    }

    static List<Position> positions(List<Room> rooms) {
        List<Position> positions = new ArrayList<>();
        rooms.forEach(room -> positions.add(room.position()));
        return positions;
    }
}
