package dev.temples.solve.stages;

import static dev.temples.solve.symbolic.Diagrams.FALSE;

import dev.temples.logic.Action;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Offer;
import dev.temples.solve.method.Walker;
import dev.temples.solve.symbolic.Diagrams;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns a chain of stages into a play, from its end backwards. A fact that is not risky is left out if nothing later
 * needs it, so the hero may end poorer than the last stage, though with the same risky facts.
 */
final class Tracing {
    /** Settings that an arc brought to a zone, and those from which it did. */
    private record Inflow(StageArc arc, int from, int to) {}

    private final StageGraph graph;
    private final Diagrams sets;
    private final BitSet stops;
    private final BitSet risky;
    private final Deque<StageArc> arcs = new ArrayDeque<>();
    /** The arcs so far lead to the end from this zone with any of these settings, for a hero with these counts. */
    private int zone;

    private int set;
    private final int[] needed;

    /** @param stops those with which the stages were explored */
    Tracing(StageGraph graph, BitSet stops, BitSet risky) {
        this.graph = graph;
        this.stops = stops;
        this.risky = risky;
        sets = graph.sets;
        needed = new int[graph.facts.counters];
    }

    GraphPlay play(Stage end, PlayTarget.Spot spot) {
        zone = spot.zone();
        set = end.meeting(spot);
        addNeeds(spot.test(), end.counts);
        Stage stage = end;
        for (Stage.Origin origin = stage.origin; origin != null; origin = stage.origin) {
            Stage before = origin.stage();
            if (isSpare(origin.arc(), before)) {
                graph.fired.add(StageShortcut.SPARE_FACT);
            } else {
                walkFrom(stage);
                for (int counter = 0; counter < needed.length; counter++) {
                    needed[counter] = Math.max(0, needed[counter] - stage.counts[counter] + before.counts[counter]);
                }
                putFirst(origin.arc(), before.allowing(origin.arc()), before.counts);
            }
            stage = before;
        }
        walkFrom(stage);
        return actions();
    }

    private boolean isSpare(StageArc arc, Stage before) {
        boolean spare = !arc.bringsAny(risky, before.counts) && sets.and(before.reach[zone], set) != FALSE;
        for (int counter = 0; spare && counter < needed.length; counter++) {
            spare = needed[counter] == 0 || before.counts[counter] >= needed[counter];
        }
        set = spare ? sets.and(before.reach[zone], set) : set;
        return spare;
    }

    /** Each arc comes from settings that were reached earlier, so this ends. */
    private void walkFrom(Stage stage) {
        Map<Integer, List<Inflow>> growths = new HashMap<>();
        new StageWalk(stage, stops) {
            @Override
            void arrive(StageArc arc, int allowed) {
                int arriving = arc.after(sets, allowed, stage.counts);
                if (add(arc.to, arriving)) {
                    growths.computeIfAbsent(arc.to, unused -> new ArrayList<>(1))
                            .add(new Inflow(arc, allowed, arriving));
                }
            }

            @Override
            boolean isDone() {
                return sets.and(in[zone], set) != FALSE;
            }
        }.spread();
        while (zone != stage.zone || sets.and(set, stage.set) == FALSE) {
            for (Inflow growth : growths.getOrDefault(zone, List.of())) {
                if (sets.and(growth.to(), set) != FALSE) {
                    putFirst(growth.arc(), growth.from(), stage.counts);
                    break;
                }
            }
            graph.budget.spend(8);
        }
        set = sets.and(set, stage.set);
    }

    private void putFirst(StageArc arc, int allowed, int[] counts) {
        arcs.push(arc);
        addNeeds(arc.test, counts);
        zone = arc.from;
        set = sets.and(allowed, arc.before(sets, set, counts));
    }

    /** Raises the needed counts so that a poorer hero who has them passes a test wherever one with these counts does. */
    private void addNeeds(Requirement test, int[] counts) {
        if (test.kind == Requirement.Kind.ITEM && !test.fewer && counts[test.subject] >= test.count) {
            needed[test.subject] = Math.max(needed[test.subject], test.count);
        }
        List<Requirement> sure = new ArrayList<>();
        for (int i = 0; i < test.parts.length && sure.size() < test.count; i++) {
            if (graph.facts.holds(test.parts[i], counts, counts) == Diagrams.TRUE) {
                sure.add(test.parts[i]);
            }
        }
        for (Requirement part : sure.size() == test.count ? sure : List.of(test.parts)) {
            addNeeds(part, counts);
        }
    }

    /** A walk may have passed a pickup and so taken it early, and what it gave may win early. */
    private GraphPlay actions() {
        Walker walker = new Walker(graph.question.graph, graph.zones, graph.budget);
        List<Integer> brought = new ArrayList<>();
        List<Action> play = new ArrayList<>();
        State state = graph.question.start;
        for (StageArc arc : arcs) {
            Offer offer = arc.offer;
            if (offer == null || (offer.is(Action.Kind.TAKE) && state.isTaken(offer.index()))) {
                continue;
            }
            if (arc.from == graph.beforeStart) {
                brought.add(offer.index());
                state = state.with(List.of(offer.index()));
            } else if (!state.hasWon()) {
                state = walker.make(state, offer, play);
            }
        }
        return new GraphPlay(brought, play);
    }
}
