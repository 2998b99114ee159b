package dev.temples.solve.unfold;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Offer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The copies of zones that a hero with every key and item could reach, and the options between them. */
final class Copies {
    /** Beyond this many copies of the average zone, the unfolded graph is too large to be worth solving. */
    private static final int MOST_PER_ZONE = 16;

    private static final int ALWAYS_ALLOWED = 1024;
    private static final int FEW_PER_ZONE = 4;
    /** An option costs about as much time as this many steps, and its memory is bounded by them too. */
    private static final int OPTION_STEPS = 200;

    final Zones zones;
    final Latches latches;
    final Relevance relevance;
    /** The first is the start. */
    final List<ZoneCopy> list = new ArrayList<>();

    final List<CopiedOffer> options = new ArrayList<>();
    /** The pickups that are still there and set a switch that matters. Whether they are gone is part of a copy. */
    final BitSet springs = new BitSet();

    private final LogicGraph graph;
    private final Budget budget;
    private final int most;
    private final Map<ZoneCopy, Integer> numbers = new HashMap<>();

    /** Gives up, as if out of budget, when there are too many. */
    Copies(State start, Budget budget, boolean few) {
        this.budget = budget;
        graph = start.graph;
        zones = Zones.of(graph);
        most = few ? FEW_PER_ZONE * zones.count : Math.max(ALWAYS_ALLOWED, MOST_PER_ZONE * zones.count);
        List<List<Offer>> offers = Offer.byZone(graph, zones, budget);
        latches = new Latches(start);
        relevance = new Relevance(graph, zones, offers, latches, budget);
        BitSet matters = relevance.mattersSomewhere();
        for (int i = 0; i < graph.pickups.length; i++) {
            for (Effect effect : graph.pickups[i].effects) {
                if (matters.get(effect.subject) && !start.isTaken(i)) {
                    springs.set(i);
                }
            }
        }
        add(copyOf(start));
        for (int from = 0; from < list.size(); from++) {
            ZoneCopy copy = list.get(from);
            for (Offer offer : offers.get(copy.zone)) {
                if (!offer.is(Action.Kind.TAKE) || !copy.sprung.get(offer.index())) {
                    choose(from, offer, relevance.choices(copy.zone, offer), new ArrayList<>());
                }
            }
        }
    }

    /** The number of the copy that a reachable state is in. */
    int numberOf(State state) {
        return Objects.requireNonNull(numbers.get(copyOf(state)));
    }

    /** What is left of a requirement in a copy of a zone that does not control the switches that it tests. */
    Requirement left(Requirement needs, ZoneCopy copy) {
        return left(needs, switches(copy));
    }

    /** The pickup that stands for setting a latch. Each switch has a number after the graph's own pickups. */
    int latchPickup(int index) {
        return graph.pickups.length + index;
    }

    private ZoneCopy copyOf(State state) {

        BitSet sprung = state.taken();
        sprung.and(springs);
        return copy(zones.of(state.place()), state.switches(), sprung);
    }

    private ZoneCopy copy(int zone, int[] switches, BitSet sprung) {
        BitSet matters = relevance.mattersIn(zone);
        int[] states = new int[matters.cardinality()];
        for (int i = matters.nextSetBit(0), next = 0; i >= 0; i = matters.nextSetBit(i + 1)) {
            states[next++] = switches[i];
        }
        return new ZoneCopy(zone, states, sprung);
    }

    /** Those that do not matter are 0. */
    private int[] switches(ZoneCopy copy) {
        BitSet matters = relevance.mattersIn(copy.zone);
        int[] switches = new int[graph.switches.length];
        for (int i = matters.nextSetBit(0), next = 0; i >= 0; i = matters.nextSetBit(i + 1)) {
            switches[i] = copy.states[next++];
        }
        return switches;
    }

    private int add(ZoneCopy copy) {
        Integer known = numbers.putIfAbsent(copy, list.size());
        if (known != null) {
            return known;
        }
        list.add(copy);
        if (list.size() > most) {
            throw new Budget.Exhausted();
        }
        return list.size() - 1;
    }

    private void choose(int from, Offer offer, int[] choices, List<Effect> chosen) {
        if (chosen.size() == choices.length) {
            addOption(from, offer, List.copyOf(chosen));
            return;
        }
        int index = choices[chosen.size()];
        for (int state = 0; state < graph.switches[index]; state++) {
            if (relevance.isChosen(list.get(from).zone, index, state)) {
                chosen.add(Effect.set(index, state));
                choose(from, offer, choices, chosen);
                chosen.remove(chosen.size() - 1);
            }
        }
    }

    private void addOption(int from, Offer offer, List<Effect> chosen) {
        budget.spend(OPTION_STEPS + graph.switches.length / 8);
        ZoneCopy copy = list.get(from);
        int[] switches = switches(copy);
        for (Effect effect : chosen) {
            switches[effect.subject] = effect.state;
        }
        Requirement needs = left(offer.needs(), switches);
        if (needs == Requirement.NEVER) {
            return;
        }
        BitSet sprung = copy.sprung;
        List<Effect> takes = new ArrayList<>();
        for (Effect effect : offer.effects()) {
            if (effect.isTake()) {
                takes.add(effect);
                if (springs.get(effect.subject) && !sprung.get(effect.subject)) {
                    sprung = (BitSet) sprung.clone();
                    sprung.set(effect.subject);
                    for (Effect set : graph.pickups[effect.subject].effects) {
                        switches[set.subject] = set.state;
                    }
                }
            } else if (latches.isLatch(effect.subject)) {
                takes.add(Effect.take(latchPickup(effect.subject)));
            } else {
                switches[effect.subject] = effect.state;
            }
        }
        options.add(new CopiedOffer(offer, from, add(copy(offer.to(), switches, sprung)), chosen, needs, takes));
    }

    private Requirement left(Requirement needs, int[] switches) {
        return needs.replacing(test -> {
            if (test.kind != Requirement.Kind.SWITCH) {
                return test;
            }
            if (latches.isLatch(test.subject)) {
                return latches.asItem(test);
            }
            return test.accepts(switches[test.subject]) ? Requirement.ALWAYS : Requirement.NEVER;
        });
    }
}
