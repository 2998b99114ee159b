package dev.temples.solve.monotone;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import dev.temples.logic.Zones;
import dev.temples.solve.zones.Grant;
import dev.temples.solve.zones.Need;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneGraphBuilder;
import dev.temples.solve.zones.ZoneState;
import dev.temples.solve.zones.ZoneStep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A logic graph as a {@link ZoneGraph}, with the way there for states and the way back for plays.
 *
 * <p>The searches know one kind of lock: it costs a spent item, is the only lock on its ways, and can be opened from the
 * start of each. Any other lock, such as a shortcut, becomes a pickup of a fact that its ways need. They know one kind
 * of automatic pickup: the only one that every way into a place takes. Any other gets a place of its own on its way.
 */
final class Translation {
    private static final int NO_WAY_IN = -2;

    final ZoneGraph zones;

    private final ItemNumbers items;
    private final LogicGraph graph;
    private final ZoneGraphBuilder builder;
    private final @Nullable Stash[] stashOfPickup;
    /** By lock, the fact that stands for it, or {@link ZoneGraph#NONE}. */
    private final int[] factOfLock;

    private final @Nullable Stash[] stashOfLock;
    /** By lock, and by the places from which it can be opened. */
    private final boolean[][] barsAWayFrom;
    /** By place, the pickup that entering takes, or a negative number. */
    private final int[] takenOnEntering;

    private @Nullable Zones freeZones;

    /** A translation that {@link #fits} this state. */
    Translation(State base) {
        graph = base.graph;
        items = new ItemNumbers(graph);
        builder = items.builder;
        stashOfPickup = new Stash[graph.pickups.length];
        stashOfLock = new Stash[graph.locks.length];
        barsAWayFrom = new boolean[graph.locks.length][];
        factOfLock = factsOfLocks();
        takenOnEntering = takenOnEntering(base);
        addPickups();
        for (int way = 0; way < graph.ways.length; way++) {
            addWay(way);
        }
        addLocks();
        for (Goal goal : graph.goals) {
            builder.goal(goal.place(), items.need(goal.needs()));
        }
        zones = builder.build(base.place());
    }

    /** False only for a hero who stands where no move could have led: in a shut doorway, or on an automatic pickup. */
    boolean fits(State state) {
        int pickup = takenOnEntering[state.place()];
        int lock = zones.doorwayLock[state.place()];
        return (pickup < 0 || state.isTaken(pickup)) && (lock == NONE || state.isOpen(lock));
    }

    ZoneState state(State state) {
        ZoneState at = new ZoneState(zones, zones.zoneOf[state.place()]);
        items.copyItems(state, at);
        BitSet taken = state.taken();
        for (int pickup = taken.nextSetBit(0); pickup >= 0; pickup = taken.nextSetBit(pickup + 1)) {
            markTaken(stashOfPickup[pickup], at);
        }
        BitSet opened = state.opened();
        for (int lock = opened.nextSetBit(0); lock >= 0; lock = opened.nextSetBit(lock + 1)) {
            if (factOfLock[lock] == NONE) {
                at.opened.set(lock);
            } else {
                at.facts.set(factOfLock[lock]);
                markTaken(stashOfLock[lock], at);
            }
        }
        return at;
    }

    private void markTaken(@Nullable Stash stash, ZoneState at) {
        if (stash != null) {
            at.taken.set(stash.index);
            if (stash.automatic && stash.handle != NONE) {
                at.opened.set(zones.entries[stash.zone][0].lock);
            }
        }
    }

    /** Steps to and from the places that were added are no actions. */
    List<Action> actions(List<ZoneStep> steps) {
        List<Action> actions = new ArrayList<>(steps.size());
        for (ZoneStep step : steps) {
            Stash stash = step.stash(zones);
            if (step instanceof ZoneStep.Go go) {
                if (go.edge().handle != NONE) {
                    actions.add(Action.go(go.edge().handle));
                }
            } else if (stash == null) {
                actions.add(Action.open(((ZoneStep.Open) step).edge().lock));
            } else {
                int lock = stash.handle - graph.pickups.length;
                actions.add(lock < 0 ? Action.take(stash.handle) : Action.open(lock));
            }
        }
        return actions;
    }

    private int[] factsOfLocks() {
        int[] facts = new int[graph.locks.length];
        Arrays.fill(facts, NONE);
        for (int lock = 0; lock < facts.length; lock++) {
            barsAWayFrom[lock] = new boolean[graph.locks[lock].places.length];
            if (graph.locks[lock].cost == LogicGraph.FREE) {
                facts[lock] = builder.keptItem(1);
            }
        }
        for (Way way : graph.ways) {
            boolean hasLock = false;
            for (int lock : way.locks) {
                if (facts[lock] == NONE && (hasLock || !noteWayFrom(way.from, lock))) {
                    facts[lock] = builder.keptItem(1);
                }
                hasLock |= facts[lock] == NONE;
            }
        }
        return facts;
    }

    private int[] takenOnEntering(State base) {
        int[] taken = new int[graph.places];
        Arrays.fill(taken, NO_WAY_IN);
        for (Way way : graph.ways) {
            int only = NONE;
            int count = 0;
            for (Effect effect : way.effects) {
                if (items.matters(graph.pickups[effect.subject])) {
                    only = effect.subject;
                    count++;
                }
            }
            taken[way.to] = count == 1 && (taken[way.to] == NO_WAY_IN || taken[way.to] == only) ? only : NONE;
        }
        if (taken[base.place()] >= 0 && !base.isTaken(taken[base.place()])) {
            taken[base.place()] = NONE;
        }
        return taken;
    }

    private void addPickups() {
        for (int index = 0; index < graph.pickups.length; index++) {
            Pickup pickup = graph.pickups[index];
            if (pickup.places.length > 0 && (pickup.cost != LogicGraph.FREE || items.matters(pickup))) {
                stashOfPickup[index] = builder.pickup(
                        index,
                        apart(pickup.places),
                        items.gain(pickup),
                        items.grants(pickup),
                        items.need(pickup.needs),
                        items.cost(pickup.cost));
            }
        }
        for (int place = 0; place < graph.places; place++) {
            if (takenOnEntering[place] >= 0) {
                addAutomatic(takenOnEntering[place], place);
            }
        }
    }

    private void addAutomatic(int index, int place) {
        Pickup pickup = graph.pickups[index];
        stashOfPickup[index] =
                builder.automaticPickup(place, items.gain(pickup), items.grants(pickup), stashOfPickup[index]);
    }

    private void addWay(int index) {
        Way way = graph.ways[index];
        Need need = way.needs == Requirement.ALWAYS ? Need.ALWAYS : items.need(way.needs);
        int lock = NONE;
        for (int each : way.locks) {
            if (factOfLock[each] == NONE) {
                lock = each;
            } else {
                need = Need.atLeast(2, List.of(need, Need.of(factOfLock[each])));
            }
        }
        int to = way.to;
        for (int i = 0; i < way.effects.length && takenOnEntering[way.to] < 0; i++) {
            if (items.matters(graph.pickups[way.effects[i].subject])) {
                int onTheWay = builder.place();
                addAutomatic(way.effects[i].subject, onTheWay);
                builder.way(NONE, onTheWay, to, NONE, NONE, Need.ALWAYS);
                to = onTheWay;
            }
        }
        builder.way(index, way.from, to, lock, lock == NONE ? NONE : items.cost(graph.locks[lock].cost), need);
    }

    private void addLocks() {
        for (int index = 0; index < graph.locks.length; index++) {
            WayLock lock = graph.locks[index];
            int fact = factOfLock[index];
            if (fact == NONE) {
                for (int i = 0; i < lock.places.length; i++) {
                    int place = lock.places[i];
                    if (!barsAWayFrom[index][i]) {
                        builder.way(NONE, place, place, index, items.cost(lock.cost), Need.NEVER);
                    }
                }
            } else if (lock.places.length > 0) {
                stashOfLock[index] = builder.pickup(
                        graph.pickups.length + index,
                        apart(lock.places),
                        items.noGain(),
                        new Grant[] {new Grant(fact, fact + 1, 1)},
                        Need.ALWAYS,
                        items.cost(lock.cost));
            }
        }
    }

    /** One of the places from each zone. */
    private int[] apart(int[] places) {
        if (places.length == 1) {
            return places;
        }
        if (freeZones == null) {
            freeZones = Zones.of(graph);
        }
        int[] apart = new int[places.length];
        int count = 0;
        BitSet seen = new BitSet();
        for (int place : places) {
            if (!seen.get(freeZones.of(place))) {
                seen.set(freeZones.of(place));
                apart[count++] = place;
            }
        }
        return Arrays.copyOf(apart, count);
    }

    /** Says whether the lock can be opened from there. */
    private boolean noteWayFrom(int place, int lock) {
        int[] places = graph.locks[lock].places;
        boolean opens = false;
        for (int i = 0; i < places.length; i++) {
            barsAWayFrom[lock][i] |= places[i] == place;
            opens |= places[i] == place;
        }
        return opens;
    }
}
