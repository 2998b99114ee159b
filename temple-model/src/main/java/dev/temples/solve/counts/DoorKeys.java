package dev.temples.solve.counts;

import static dev.temples.logic.LogicGraph.NONE;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Dominators;
import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Offer;
import dev.temples.solve.regions.RegionFinder;
import dev.temples.solve.regions.RegionProblem;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Proves, of a dungeon taken by itself, that a key can always be fetched for any of its doors.
 *
 * <p>The item must only open locks, one at a time, and each lock must be one door: ways that meet, that nothing else
 * bars, that have no effects, touch no goal, and can be walked back. The zones at those doors are the dungeon. It must
 * have one mouth, in that every other way into it ends where the hero has been before. So a hero in it can always walk
 * all that the open doors join to the mouth, and change nothing.
 *
 * <p>It is then enough that every such part of the dungeon, but for the whole, holds more keys than doors, with those in
 * hand at the start. Keys from elsewhere only add to that.
 */
final class DoorKeys {
    /** A dungeon that is harder than this is left in the graph. */
    private static final long MOST_STEPS = 500_000;

    private final State start;
    private final LogicGraph graph;
    private final Zones zones;
    private final Certainties certain;
    private final Budget budget;

    /** The ways between zones, and the restarts. */
    private final List<Offer> links = new ArrayList<>();

    private final Dominators dominators;

    DoorKeys(State start, Zones zones, Certainties certain, Budget budget) {
        this.start = start;
        this.zones = zones;
        this.certain = certain;
        this.budget = budget;
        graph = start.graph;
        int[][] successors = LogicGraph.lists(zones.count);
        for (List<Offer> offers : Offer.byZone(graph, zones, budget)) {
            for (Offer offer : offers) {
                if (offer.is(Action.Kind.GO) || offer.is(Action.Kind.RESTART)) {
                    links.add(offer);
                    successors[offer.from()] = Graphs.with(successors[offer.from()], offer.to());
                }
            }
        }
        dominators = new Dominators(successors, zones.of(start.place()));
    }

    /** Of the pickups, it counts on those among the {@code supplies} that ask for nothing. */
    boolean neverRunShort(int item, BitSet supplies) {
        budget.spend(2L * links.size() + zones.count);
        Map<Integer, BitSet> doors = new TreeMap<>();
        BitSet doorways = new BitSet();
        for (Offer link : links) {
            for (int lock : graph.locksOf(link.action())) {
                if (graph.locks[lock].cost == item && !addToDoor(link, lock, doors, doorways)) {
                    return false;
                }
            }
        }
        BitSet dungeon = new BitSet();
        for (int lock = 0; lock < graph.locks.length; lock++) {
            BitSet door = doors.get(lock);
            for (int place : graph.locks[lock].cost == item ? graph.locks[lock].places : NONE) {
                if (door == null || !door.get(zones.of(place))) {
                    return false;
                }
            }
            dungeon.or(door == null ? dungeon : door);
        }
        for (int mouth : dominators.topDown()) {
            if (dungeon.get(mouth)) {
                return hasNoOtherMouth(mouth, dungeon, doors, doorways) && hasKeysToSpare(item, mouth, doors, supplies);
            }
        }
        return false;
    }

    /** Adds a way's zones to its lock's door, and it and its way back to the doorways. False if it is no part of a door. */
    private boolean addToDoor(Offer link, int lock, Map<Integer, BitSet> doors, BitSet doorways) {
        Way way = graph.ways[link.index()];
        BitSet door = doors.getOrDefault(lock, new BitSet());
        boolean meets = door.isEmpty() || door.get(link.from()) || door.get(link.to());
        for (int other : meets && isBarredOnlyBy(way, lock) ? graph.waysFrom(way.to) : NONE) {
            Way back = graph.ways[other];
            if (back.to == way.from
                    && isBarredOnlyBy(back, lock)
                    && (!back.isPlain() || certain.isOpen(lock, back.from))) {
                door.set(link.from());
                door.set(link.to());
                doors.put(lock, door);
                doorways.set(link.index());
                doorways.set(other);
                return true;
            }
        }
        return false;
    }

    private boolean isBarredOnlyBy(Way way, int lock) {
        return (way.locks.length == 0 || (way.locks.length == 1 && way.locks[0] == lock))
                && way.needs == Requirement.ALWAYS
                && way.effects.length == 0
                && graph.goalsAt(way.from).length == 0;
    }

    private boolean hasNoOtherMouth(int mouth, BitSet dungeon, Map<Integer, BitSet> doors, BitSet doorways) {
        int[][] open = LogicGraph.lists(zones.count);
        for (Map.Entry<Integer, BitSet> door : doors.entrySet()) {
            int[] ends = start.isOpen(door.getKey()) ? Graphs.members(door.getValue()) : NONE;
            for (int i = 0; i < ends.length; i++) {
                open[ends[i]] = Graphs.with(open[ends[i]], ends[(i + 1) % ends.length]);
            }
        }
        BreadthFirst joined = BreadthFirst.of(open, mouth);
        for (Offer link : links) {
            if (dungeon.get(link.to())
                    && !joined.has(link.to())
                    && (link.is(Action.Kind.RESTART) || !doorways.get(link.index()))
                    && dominators.reaches(link.from())
                    && !dominators.dominates(link.to(), link.from())) {
                return false;
            }
        }
        return true;
    }

    /**
     * Seeks a region, of zones and opened doors, with no more keys than doors. With n shut doors, a key costs n and a door
     * 1 - n, so that only the whole can have just as many and still cost n.
     */
    private boolean hasKeysToSpare(int item, int mouth, Map<Integer, BitSet> doors, BitSet supplies) {
        long shut = 0;
        for (int lock : doors.keySet()) {
            shut += start.isOpen(lock) ? 0 : 1;
        }
        RegionProblem problem = new RegionProblem(zones.count + doors.size(), 1);
        int node = zones.count;
        for (Map.Entry<Integer, BitSet> door : doors.entrySet()) {
            boolean isOpen = start.isOpen(door.getKey());
            problem.cost[0][node] = isOpen ? 0 : 1 - shut;
            for (int zone : Graphs.members(door.getValue())) {
                problem.connect(zone, node, isOpen, RegionProblem.NONE);
                problem.connect(node, zone, true, RegionProblem.NONE);
            }
            node++;
        }
        for (int index : Graphs.members(supplies)) {
            Pickup pickup = graph.pickups[index];
            if (pickup.needs == Requirement.ALWAYS && !start.isTaken(index) && pickup.places.length > 0) {
                problem.cost[0][zones.of(pickup.places[0])] += shut * pickup.spentAmount(item);
            }
        }
        long limit = shut - 1 - shut * start.spent(item);
        return new RegionFinder(problem, mouth, new long[] {limit}, budget).find(MOST_STEPS) == null;
    }
}
