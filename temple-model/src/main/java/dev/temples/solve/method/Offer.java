package dev.temples.solve.method;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * An action that a zone offers, other than walking about in it.
 *
 * @param place where in the zone it is made, or {@link #ANYWHERE}
 * @param from the zone
 * @param to the zone in which it leaves the hero
 */
public record Offer(LogicGraph graph, Action action, int place, int from, int to) {
    public static final int ANYWHERE = -1;

    /** For each zone, what it offers. Restarting and wasting are listed once, as the hero can walk to that place. */
    public static List<List<Offer>> byZone(LogicGraph graph, Zones zones, Budget budget) {
        List<Offer> all = new ArrayList<>();
        for (int place = 0; place < graph.places; place++) {
            for (Action action : graph.actionsAt(place)) {
                if (action.kind() != Action.Kind.GO || !zones.isInside(graph.ways[action.index()])) {
                    all.add(of(graph, zones, action, place, false));
                }
            }
        }
        for (int i = 0; i < graph.start.restarts.length; i++) {
            BitSet from = graph.start.restarts[i].from;
            budget.spend(graph.places);
            for (int place : zones.placeInEach(from)) {
                all.add(of(graph, zones, Action.restart(i), place, from == null));
            }
        }
        for (int item = 0; item < graph.spentItems; item++) {
            BitSet wastedIn = graph.stocks[item].wastedIn;
            for (int place : wastedIn.isEmpty() ? LogicGraph.NONE : zones.placeInEach(wastedIn)) {
                all.add(of(graph, zones, Action.waste(item), place, false));
            }
        }
        List<List<Offer>> offers = zones.lists();
        for (Offer offer : all) {
            offers.get(offer.from).add(offer);
        }
        return offers;
    }

    private static Offer of(LogicGraph graph, Zones zones, Action action, int place, boolean anywhere) {
        return new Offer(
                graph, action, anywhere ? ANYWHERE : place, zones.of(place), zones.of(graph.placeAfter(place, action)));
    }

    public boolean is(Action.Kind kind) {
        return action.kind() == kind;
    }

    /** The number of its way, pickup, lock, trigger, restart or spent item. */
    public int index() {
        return action.index();
    }

    public Requirement needs() {
        return graph.needsOf(action);
    }

    /** What it sets off. For taking, that is the pickup. */
    public Effect[] effects() {
        return graph.allEffectsOf(action);
    }

    /** Puts the steps from now on down to its place, and to the switches that it tests or sets. */
    public void workOn(Budget budget) {
        if (!budget.keepsCosts()) {
            return;
        }
        BitSet switches = new BitSet();
        for (Requirement test : needs().tests()) {
            if (test.kind == Requirement.Kind.SWITCH) {
                switches.set(test.subject);
            }
        }
        for (Effect effect : is(Action.Kind.TAKE) ? graph.pickups[index()].effects : effects()) {
            if (!effect.isTake()) {
                switches.set(effect.subject);
            }
        }
        budget.workOn(place, switches);
    }
}
