package dev.temples.audit;

import dev.temples.explain.Blame;
import dev.temples.explain.Labels;
import dev.temples.explain.Obstacle;
import dev.temples.explain.Reach;
import dev.temples.explain.Sources;
import dev.temples.internal.Wording;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Every room is connected ({@code unreachable-room}), and some play can enter each that is ({@code locked-away}). Where
 * places are not rooms, things stand for them.
 */
final class ReachRules {
    private static final int MOST_BARRIERS_TOLD = 5;

    /** A room, or a thing with the places from which it is met. */
    private record Site(List<Position> rooms, List<Thing> thing) {}

    private final Findings found;
    private final Temple temple;
    private final Reach reach;
    private final Blame blame;

    private ReachRules(Reach reach, Findings found) {
        this.found = found;
        this.reach = reach;
        blame = new Blame(reach);
        temple = found.temple;
    }

    static void check(RoomGraph graph, Reach reach, Findings found) {
        ReachRules rules = new ReachRules(reach, found);
        List<Site> cutOff = new ArrayList<>();
        Map<Optional<Passage>, List<Site>> lockedAway = new LinkedHashMap<>();
        for (Site site : rules.sites()) {
            if (site.rooms.stream().noneMatch(graph::reaches)) {
                cutOff.add(site);
            } else if (!reach.hasAny(site.rooms)) {
                lockedAway
                        .computeIfAbsent(rules.blame.barrierTo(site.rooms), barrier -> new ArrayList<>())
                        .add(site);
            }
        }
        if (!cutOff.isEmpty()) {
            String message = "even with every door open, no way leads from the "
                    + (Labels.hasRooms(found.temple) ? "entrance" : "start") + " to " + rules.label(cutOff);
            add(cutOff, found.subject()).report(Rule.UNREACHABLE_ROOM, message, List.of());
        }
        if (!lockedAway.isEmpty()) {
            rules.reportLockedAway(lockedAway);
        }
    }

    private List<Site> sites() {
        List<Site> sites = new ArrayList<>();
        if (Labels.hasRooms(temple)) {
            temple.rooms().forEach(room -> sites.add(new Site(List.of(room.position()), List.of())));
        }
        temple.things().forEach(thing -> sites.add(new Site(Sources.of(temple).approaches(thing), List.of(thing))));
        return sites;
    }

    /** Each barrier is blamed for what lies behind it, and that which the others come down to is told first. */
    private void reportLockedAway(Map<Optional<Passage>, List<Site>> byBarrier) {
        List<Optional<Passage>> barriers = new ArrayList<>(byBarrier.keySet());
        Findings.Subject subject = found.subject();
        barriers.get(0).ifPresent(first -> {
            Obstacle root = blame.root(blame.chain(blame.obstacle(Optional.empty(), List.of(), first)));
            if (root.isBehindItsOwnDoor(reach) && barriers.remove(root.barrier())) {
                barriers.add(0, root.barrier());
                subject.on(root.sources().subList(0, 1));
            }
        });
        List<String> lines = new ArrayList<>();
        for (Optional<Passage> barrier : barriers) {
            List<Site> sites = Objects.requireNonNull(byBarrier.get(barrier));
            add(sites, subject);
            lines.add("play can " + (Labels.hasRooms(temple) ? "enter " : "reach ") + label(sites) + ": "
                    + barrier.map(way -> "none gets past " + Labels.passage(temple, way))
                            .orElse("the run is won on the way there"));
        }
        List<String> details = new ArrayList<>();
        lines.subList(1, Math.min(MOST_BARRIERS_TOLD, lines.size())).forEach(line -> details.add("No " + line + "."));
        if (lines.size() > MOST_BARRIERS_TOLD) {
            details.add("More lies behind " + Wording.count(lines.size() - MOST_BARRIERS_TOLD, "other way") + ".");
        }
        subject.report(Rule.LOCKED_AWAY, "no " + lines.get(0), details);
    }

    private static Findings.Subject add(List<Site> sites, Findings.Subject subject) {
        sites.forEach(site -> subject.on(site.thing).at(site.thing.isEmpty() ? site.rooms : List.of()));
        return subject;
    }

    private String label(List<Site> sites) {
        return Labels.some(
                sites,
                site -> site.thing.isEmpty()
                        ? Labels.room(temple, site.rooms.get(0))
                        : Labels.thing(temple, site.thing.get(0)),
                Labels.hasRooms(temple) ? "more room" : "more thing");
    }
}
