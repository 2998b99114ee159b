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
        Map<Optional<Passage>, List<Site>> behind = new LinkedHashMap<>();
        for (Site site : sites) {
            behind.computeIfAbsent(blame.barrierTo(site.rooms()), barrier -> new ArrayList<>())
                    .add(site);
        }
        List<Optional<Passage>> barriers = new ArrayList<>(behind.keySet());
        List<Thing> misplaced = List.of();
        Obstacle root =
                barriers.get(0).map(way -> blame.root(blame.obstacle(way))).orElse(null);
        if (root != null && root.isBehindItsOwnDoor() && barriers.remove(root.barrier())) {
            barriers.add(0, root.barrier());
            misplaced = root.sources().subList(0, 1);
        }
        Findings.Entry entry = found.add(Rule.LOCKED_AWAY, "no " + line(temple, barriers.get(0), behind))
                .on(misplaced);
        barriers.forEach(barrier -> behind.getOrDefault(barrier, List.of()).forEach(entry::on));
        for (int i = 1; i < Math.min(MOST_BARRIERS_TOLD, barriers.size()); i++) {
            entry.details.add("No " + line(temple, barriers.get(i), behind) + ".");
        }
        int more = barriers.size() - MOST_BARRIERS_TOLD;
        if (more > 0) {
            entry.details.add("More lies behind " + Wording.count(more, "other way") + ".");
        }
    }

    private static String line(Temple temple, Optional<Passage> barrier, Map<Optional<Passage>, List<Site>> behind) {
        String cause = barrier.isPresent()
                ? "none gets past " + Labels.passage(temple, barrier.get())
                : "the run is won on the way there";
        String verb = Labels.hasRooms(temple) ? "enter " : "reach ";
        return "play can " + verb + label(temple, behind.getOrDefault(barrier, List.of())) + ": " + cause;
    }

    private static String label(Temple temple, List<Site> sites) {
        return Labels.some(sites, site -> site.label(temple), Labels.hasRooms(temple) ? "more room" : "more thing");
    }
}
