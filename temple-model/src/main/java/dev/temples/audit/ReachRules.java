package dev.temples.audit;

import dev.temples.explain.Blame;
import dev.temples.explain.Labels;
import dev.temples.explain.Obstacle;
import dev.temples.explain.Reach;
import dev.temples.explain.Sources;
import dev.temples.internal.Wording;
import dev.temples.model.Passage;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Every room is connected ({@code unreachable-room}), and some play can enter each that is ({@code locked-away}). Where
 * places are not rooms, things stand for them.
 */
final class ReachRules {
    private static final int MOST_BARRIERS_TOLD = 5;

    private ReachRules() {}

    static void check(RoomGraph graph, Reach reach, Findings found) {
        Temple temple = found.temple;
        List<Site> sites = new ArrayList<>();
        for (Room room : Labels.hasRooms(temple) ? temple.rooms() : List.<Room>of()) {
            sites.add(new Site(List.of(room.position()), null, null));
        }
        for (Thing thing : temple.things()) {
            sites.add(Site.of(thing, Sources.of(temple)));
        }
        List<Site> cutOff = new ArrayList<>();
        List<Site> lockedAway = new ArrayList<>();
        for (Site site : sites) {
            if (!graph.reachesAny(site.rooms())) {
                cutOff.add(site);
            } else if (!reach.hasAny(site.rooms())) {
                lockedAway.add(site);
            }
        }
        if (!cutOff.isEmpty()) {
            String message = "even with every door open, no way leads from the "
                    + (Labels.hasRooms(temple) ? "entrance" : "start") + " to " + label(temple, cutOff);
            cutOff.forEach(found.add(Rule.UNREACHABLE_ROOM, message)::on);
        }
        if (!lockedAway.isEmpty()) {
            reportLockedAway(lockedAway, new Blame(reach), found);
        }
    }

    /** Each barrier is blamed for what lies behind it, and that which the others come down to is told first. */
    private static void reportLockedAway(List<Site> sites, Blame blame, Findings found) {
        Temple temple = found.temple;
        Map<Optional<Passage>, List<Site>> byBarrier = new LinkedHashMap<>();
        for (Site site : sites) {
            byBarrier
                    .computeIfAbsent(blame.barrierTo(site.rooms()), barrier -> new ArrayList<>())
                    .add(site);
        }
        Optional<Obstacle> root = byBarrier
                .keySet()
                .iterator()
                .next()
                .map(first -> blame.root(blame.obstacle(first)))
                .filter(obstacle -> obstacle.isBehindItsOwnDoor() && byBarrier.containsKey(obstacle.barrier()));
        Map<Optional<Passage>, List<Site>> inOrder = new LinkedHashMap<>();
        root.ifPresent(obstacle -> inOrder.put(obstacle.barrier(), List.of()));
        inOrder.putAll(byBarrier);
        List<String> lines = new ArrayList<>();
        inOrder.forEach((barrier, behind) ->
                lines.add("play can " + (Labels.hasRooms(temple) ? "enter " : "reach ") + label(temple, behind) + ": "
                        + (barrier.isPresent()
                                ? "none gets past " + Labels.passage(temple, barrier.get())
                                : "the run is won on the way there")));
        Findings.Entry entry = found.add(Rule.LOCKED_AWAY, "no " + lines.get(0));
        root.ifPresent(obstacle -> entry.on(obstacle.sources().subList(0, 1)));
        inOrder.values().forEach(behind -> behind.forEach(entry::on));
        lines.subList(1, Math.min(MOST_BARRIERS_TOLD, lines.size()))
                .forEach(line -> entry.details.add("No " + line + "."));
        if (lines.size() > MOST_BARRIERS_TOLD) {
            entry.details.add(
                    "More lies behind " + Wording.count(lines.size() - MOST_BARRIERS_TOLD, "other way") + ".");
        }
    }

    private static String label(Temple temple, List<Site> sites) {
        return Labels.some(sites, site -> site.label(temple), Labels.hasRooms(temple) ? "more room" : "more thing");
    }
}
