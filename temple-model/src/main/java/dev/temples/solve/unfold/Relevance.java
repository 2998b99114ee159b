package dev.temples.solve.unfold;

import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.FreeRegions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Finds where the state of a switch matters.
 *
 * <p>A region controls a switch if it has a lever for each state that needs nothing and does nothing else, and no goal
 * there reads it. Heroes in it who differ only in that switch can turn into each other, so one stands for all. Elsewhere
 * the state matters only if some walk leads to a test of it without first setting it or passing such a region.
 *
 * <p>Nor does a test count where its own region has such a lever for one state that every test of the switch there
 * accepts. Whatever the state was, the hero can do no better than to pull that lever first. If the state matters there
 * for no other reason, then it does not matter afterwards either, and the lever is taken as pulled.
 */
final class Relevance {
    private final LogicGraph graph;
    private final Latches latches;
    private final List<List<Offer>> offers;
    private final BitSet[] controlled;
    private final BitSet[] matters;
    /** By region, the switches that are tested there and that one of its levers sets as every test wants. */
    private final BitSet[] served;

    Relevance(LogicGraph graph, FreeRegions regions, List<List<Offer>> offers, Latches latches, Budget budget) {
        this.graph = graph;
        this.latches = latches;
        this.offers = offers;
        controlled = new BitSet[regions.count];
        matters = new BitSet[regions.count];
        served = new BitSet[regions.count];
        for (int region = 0; region < regions.count; region++) {
            matters[region] = new BitSet();
        }
        for (Goal goal : graph.goals) {
            addReads(goal.needs(), matters[regions.of(goal.place())]);
        }
        for (int region = 0; region < regions.count; region++) {
            controlled[region] = fullLevers(offers.get(region));
            controlled[region].andNot(matters[region]);
            BitSet read = new BitSet();
            for (Offer offer : offers.get(region)) {
                addReads(offer.needs, read);
            }
            read.andNot(controlled[region]);
            served[region] = new BitSet();
            for (int index : Graphs.members(read)) {
                (bestState(region, index) < 0 ? matters[region] : served[region]).set(index);
            }
        }
        spreadBackwards(budget);
    }

    /** The switches, latches aside, whose state a hero in the region must be known by. */
    BitSet mattersIn(int region) {
        return matters[region];
    }

    /** Whether the state of a switch matters in some region. */
    BitSet mattersSomewhere() {
        BitSet all = new BitSet();
        for (BitSet here : matters) {
            all.or(here);
        }
        return all;
    }

    /** The switches that the hero can choose freely before taking up an offer, and for which the choice counts. */
    int[] choices(int region, Offer offer) {
        if (controlled[region].isEmpty() && served[region].isEmpty()) {
            return LogicGraph.NONE;
        }
        BitSet choices = carriedBy(offer);
        addReads(offer.needs, choices);
        BitSet free = (BitSet) served[region].clone();
        free.andNot(matters[region]);
        free.or(controlled[region]);
        choices.and(free);
        return Graphs.members(choices);
    }

    /** Whether a state is worth choosing for one of the {@link #choices}. */
    boolean isChosen(int region, int index, int state) {
        return controlled[region].get(index) || state == bestState(region, index);
    }

    /** A state that a free lever of the region sets and that each test of the switch there accepts; -1 if there is none. */
    private int bestState(int region, int index) {
        long states = 0;
        for (Offer offer : offers.get(region)) {
            states |= isFreeLever(offer) && offer.effects[0].subject == index ? 1L << offer.effects[0].state : 0;
        }
        for (int i = 0; states != 0 && i < offers.get(region).size(); i++) {
            states &= acceptedByAll(offers.get(region).get(i).needs, index);
        }
        return states == 0 ? -1 : Long.numberOfTrailingZeros(states);
    }

    private static long acceptedByAll(Requirement needs, int index) {
        long states = needs.kind == Requirement.Kind.SWITCH && needs.subject == index ? needs.states : -1L;
        for (Requirement part : needs.parts) {
            states &= acceptedByAll(part, index);
        }
        return states;
    }

    /** The lever of a region that controls a switch, for one state. */
    Offer lever(int region, int index, int state) {
        for (Offer offer : offers.get(region)) {
            if (isFreeLever(offer) && offer.effects[0].subject == index && offer.effects[0].state == state) {
                return offer;
            }
        }
        throw new IllegalArgumentException("Region " + region + " does not control switch " + index);
    }

    private static boolean isFreeLever(Offer offer) {
        return offer.action.kind() == Action.Kind.TRIGGER
                && offer.needs == Requirement.ALWAYS
                && offer.effects.length == 1
                && !offer.effects[0].isTake();
    }

    private BitSet fullLevers(List<Offer> here) {
        BitSet full = new BitSet();
        long[] states = null;
        for (Offer offer : here) {
            if (isFreeLever(offer)) {
                Effect effect = offer.effects[0];
                states = states != null ? states : new long[graph.switches.length];
                states[effect.subject] |= 1L << effect.state;
                full.set(effect.subject, Long.bitCount(states[effect.subject]) == graph.switches[effect.subject]);
            }
        }
        return full;
    }

    private void addReads(Requirement needs, BitSet switches) {
        if (needs.kind == Requirement.Kind.SWITCH && !latches.isLatch(needs.subject)) {
            switches.set(needs.subject);
        }
        for (Requirement part : needs.parts) {
            addReads(part, switches);
        }
    }

    /** The switches that matter after an offer and that it does not certainly set. A pickup may be gone already. */
    private BitSet carriedBy(Offer offer) {
        BitSet carried = (BitSet) matters[offer.to].clone();
        for (Effect effect : offer.effects) {
            if (!effect.isTake()) {
                carried.clear(effect.subject);
            }
        }
        return carried;
    }

    private void spreadBackwards(Budget budget) {
        record Arrival(int from, Offer offer) {}
        List<List<Arrival>> arrivals = new ArrayList<>();
        Deque<Integer> changed = new ArrayDeque<>();
        for (int region = 0; region < matters.length; region++) {
            arrivals.add(new ArrayList<>());
            changed.add(region);
        }
        for (int region = 0; region < matters.length; region++) {
            for (Offer offer : offers.get(region)) {
                if (offer.to != region) {
                    arrivals.get(offer.to).add(new Arrival(region, offer));
                }
            }
        }
        while (!changed.isEmpty()) {
            for (Arrival arrival : arrivals.get(changed.remove())) {
                budget.spend(1);
                BitSet added = carriedBy(arrival.offer());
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
