package dev.temples.audit;

import dev.temples.explain.Reach;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Every room is connected ({@code unreachable-room}), and some play can enter each that is ({@code locked-away}). On a map
 * only things count, since scenery has floor too.
 */
final class ReachRules {
    private static final String CUT_OFF = "even with every door open, no way leads from the ";

    private ReachRules() {}

    static void check(RoomGraph graph, Reach reach, List<Finding> findings) {
        if (graph.temple.map().isPresent()) {
            checkThings(graph, reach, findings);
            return;
        }
        List<Room> cutOff = new ArrayList<>();
        List<Room> lockedAway = new ArrayList<>();
        for (Room room : graph.temple.rooms()) {
            if (!graph.reaches(room.position())) {
                cutOff.add(room);
            } else if (!reach.has(room.position())) {
                lockedAway.add(room);
            }
        }
        if (!cutOff.isEmpty()) {
            findings.add(
                    Finding.onRooms(Rule.UNREACHABLE_ROOM, CUT_OFF + "entrance to " + Labels.rooms(cutOff), cutOff));
        }
        if (!lockedAway.isEmpty()) {
            List<Position> beyond = List.of(lockedAway.get(0).position());
            String message =
                    "no play can enter " + Labels.rooms(lockedAway) + ": " + cause(graph.temple, reach, beyond);
            findings.add(Finding.onRooms(Rule.LOCKED_AWAY, message, lockedAway));
        }
    }

    private static void checkThings(RoomGraph graph, Reach reach, List<Finding> findings) {
        Temple temple = graph.temple;
        Map<String, List<Position>> approaches = approaches(temple);
        List<Thing> cutOff = new ArrayList<>();
        List<Thing> lockedAway = new ArrayList<>();
        for (Thing thing : temple.things()) {
            List<Position> rooms = approaches.getOrDefault(thing.id(), List.of());
            boolean connected = false;
            for (Position room : rooms) {
                connected |= graph.reaches(room);
            }
            if (!connected) {
                cutOff.add(thing);
            } else if (!reach.hasAny(rooms)) {
                lockedAway.add(thing);
            }
        }
        if (!cutOff.isEmpty()) {
            findings.add(Finding.onThings(
                    Rule.UNREACHABLE_ROOM, CUT_OFF + "start to " + Labels.things(temple, cutOff), temple, cutOff));
        }
        if (!lockedAway.isEmpty()) {
            List<Position> beyond =
                    Objects.requireNonNull(approaches.get(lockedAway.get(0).id()));
            String message =
                    "no play can reach " + Labels.things(temple, lockedAway) + ": " + cause(temple, reach, beyond);
            findings.add(Finding.onThings(Rule.LOCKED_AWAY, message, temple, lockedAway));
        }
    }

    /** For each thing, the rooms from which it is used or stepped into. */
    private static Map<String, List<Position>> approaches(Temple temple) {
        Map<String, List<Position>> approaches = new HashMap<>();
        for (Thing thing : temple.things()) {
            approaches.put(thing.id(), new ArrayList<>(thing.rooms()));
        }
        for (String id : temple.map().orElseThrow().startEnters()) {
            Objects.requireNonNull(approaches.get(id))
                    .add(temple.entrance().orElseThrow().position());
        }
        for (Room room : temple.rooms()) {
            for (Passage passage : temple.exits(room.position())) {
                for (Thing thing : passage.things()) {
                    Objects.requireNonNull(approaches.get(thing.id())).add(passage.from());
                }
            }
        }
        return approaches;
    }

    /** Of the first that the finding names, which is the one that it points at. */
    private static String cause(Temple temple, Reach reach, List<Position> beyond) {
        Optional<Passage> barrier = reach.barrierTo(beyond);
        return barrier.isPresent()
                ? "none gets past " + Labels.passage(temple, barrier.get())
                : "the run is won on the way there";
    }
}
