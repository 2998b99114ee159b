package dev.temples.solve.unfold;

import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Offer;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Finds where the state of a switch matters.
 *
 * <p>A zone controls a switch if it has a lever for each state that needs nothing and does nothing else, and no goal
 * there reads it. Heroes in it who differ only in that switch can turn into each other, so one stands for all. Elsewhere
 * the state matters only if some walk leads to a test of it without first setting it or passing such a zone.
 *
 * <p>Nor does a test count where its own zone has such a lever for one state that every test of the switch there
 * accepts. Whatever the state was, the hero can do no better than to pull that lever first. If the state matters there
 * for no other reason, then it does not matter afterwards either, and the lever is taken as pulled.
 */
final class Relevance {
    private final LogicGraph graph;
    private final Latches latches;
    private final List<List<Offer>> offers;
    private final BitSet[] controlled;
    private final BitSet[] matters;
    /** By zone, the switches that are tested there and that one of its levers sets as every test wants. */
    private final BitSet[] served;

    Relevance(LogicGraph graph, Zones zones, List<List<Offer>> offers, Latches latches, Budget budget) {
        this.graph = graph;
        this.latches = latches;
        this.offers = offers;
        controlled = new BitSet[zones.count];
        matters = new BitSet[zones.count];
        served = new BitSet[zones.count];
        for (int zone = 0; zone < zones.count; zone++) {
            matters[zone] = new BitSet();
        }
        for (Goal goal : graph.goals) {
            addReads(goal.needs(), matters[zones.of(goal.place())]);
        }
        for (int zone = 0; zone < zones.count; zone++) {
            controlled[zone] = fullLevers(offers.get(zone));
            controlled[zone].andNot(matters[zone]);
            BitSet read = new BitSet();
            for (Offer offer : offers.get(zone)) {
                addReads(offer.needs(), read);
            }
            read.andNot(controlled[zone]);
            served[zone] = new BitSet();
            for (int index : Graphs.members(read)) {
                (bestState(zone, index) < 0 ? matters[zone] : served[zone]).set(index);
            }
        }
        spreadBackwards(zones, budget);
    }

    /** The switches, latches aside, whose state a hero in the zone must be known by. */
    BitSet mattersIn(int zone) {
        return matters[zone];
    }

    /** Whether the state of a switch matters in some zone. */
    BitSet mattersSomewhere() {
        BitSet all = new BitSet();
        for (BitSet here : matters) {
            all.or(here);
        }
        return all;
    }

    /** The switches that the hero can choose freely before taking up an offer, and for which the choice counts. */
    int[] choices(int zone, Offer offer) {
        if (controlled[zone].isEmpty() && served[zone].isEmpty()) {
            return LogicGraph.NONE;
        }
        BitSet choices = carriedBy(offer);
        addReads(offer.needs(), choices);
        BitSet free = (BitSet) served[zone].clone();
        free.andNot(matters[zone]);
        free.or(controlled[zone]);
        choices.and(free);
        return Graphs.members(choices);
    }

    /** Whether a state is worth choosing for one of the {@link #choices}. */
    boolean isChosen(int zone, int index, int state) {
        return controlled[zone].get(index) || state == bestState(zone, index);
    }

    /** A state that a free lever of the zone sets and that each test of the switch there accepts; -1 if there is none. */
    private int bestState(int zone, int index) {
        long states = 0;
        for (Offer offer : offers.get(zone)) {
            states |= isFreeLever(offer) && offer.effects()[0].subject == index ? 1L << offer.effects()[0].state : 0;
        }
        for (int i = 0; states != 0 && i < offers.get(zone).size(); i++) {
            for (Requirement test : offers.get(zone).get(i).needs().tests()) {
                states &= test.kind == Requirement.Kind.SWITCH && test.subject == index ? test.states : -1L;
            }
        }
        return states == 0 ? -1 : Long.numberOfTrailingZeros(states);
    }

    /** The lever of a zone that controls a switch, for one state. */
    Offer lever(int zone, int index, int state) {
        for (Offer offer : offers.get(zone)) {
            if (isFreeLever(offer) && offer.effects()[0].subject == index && offer.effects()[0].state == state) {
                return offer;
            }
        }
        throw new IllegalArgumentException("Zone " + zone + " does not control switch " + index);
    }

    private static boolean isFreeLever(Offer offer) {
        return offer.is(Action.Kind.TRIGGER)
                && offer.needs() == Requirement.ALWAYS
                && offer.effects().length == 1
                && !offer.effects()[0].isTake();
    }

    private BitSet fullLevers(List<Offer> here) {
        BitSet full = new BitSet();
        long[] states = null;
        for (Offer offer : here) {
            if (isFreeLever(offer)) {
                Effect effect = offer.effects()[0];
                states = states != null ? states : new long[graph.switches.length];
                states[effect.subject] |= 1L << effect.state;
                full.set(effect.subject, Long.bitCount(states[effect.subject]) == graph.switches[effect.subject]);
            }
        }
        return full;
    }

    private void addReads(Requirement needs, BitSet switches) {
        for (Requirement test : needs.tests()) {
            if (test.kind == Requirement.Kind.SWITCH && !latches.isLatch(test.subject)) {
                switches.set(test.subject);
            }
        }
    }

    /** The switches that matter after an offer and that it does not certainly set. A pickup may be gone already. */
    private BitSet carriedBy(Offer offer) {
        BitSet carried = (BitSet) matters[offer.to()].clone();
        for (Effect effect : offer.effects()) {
            if (!effect.isTake()) {
                carried.clear(effect.subject);
            }
        }
        return carried;
    }

    private void spreadBackwards(Zones zones, Budget budget) {
        List<List<Offer>> arrivals = zones.lists();
        Deque<Integer> changed = new ArrayDeque<>();
        for (int zone = 0; zone < zones.count; zone++) {
            changed.add(zone);
            for (Offer offer : offers.get(zone)) {
                if (offer.to() != zone) {
                    arrivals.get(offer.to()).add(offer);
                }
            }
        }
        while (!changed.isEmpty()) {
            for (Offer arrival : arrivals.get(changed.remove())) {
                budget.spend(1);
                BitSet added = carriedBy(arrival);
                added.andNot(controlled[arrival.from()]);
                added.andNot(matters[arrival.from()]);
                if (!added.isEmpty()) {
                    matters[arrival.from()].or(added);
                    changed.add(arrival.from());
                }
            }
        }
    }
}
