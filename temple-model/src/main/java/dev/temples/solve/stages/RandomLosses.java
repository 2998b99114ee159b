package dev.temples.solve.stages;

import static dev.temples.solve.symbolic.Diagrams.FALSE;

import dev.temples.logic.Requirement;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.symbolic.Diagrams;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gains facts in a random order, and looks in each stage for a dead end: a zone and setting from which the hero can
 * walk neither to a win nor to a new fact. Facts run out, so every lost play can go on to one. It notes each stage after
 * which there is none, and so tries every order in the end, but only a small graph is proved safe that way.
 */
final class RandomLosses {
    private static final int MOST_SAFE_STAGES = 300_000;
    /** One in so many times it begins again, rather than try the next choice of the stage before. */
    private static final int BEGINS_AGAIN = 4;

    private final StageGraph graph;
    private final Diagrams sets;
    private final BitSet everyFact = new BitSet();
    private final Set<List<Object>> safe = new HashSet<>();
    private final Random random = new Random(0);

    RandomLosses(StageGraph graph) {
        this.graph = graph;
        sets = graph.sets;
        everyFact.set(graph.facts.first, graph.facts.counters);
    }

    /** A play to a dead end; null if there is none. */
    @Nullable
    GraphPlay find() {
        Stage first = graph.first();
        Stage stage = first;
        while (safe.size() < MOST_SAFE_STAGES) {
            PlayTarget.Spot deadEnd = stage.reach.length == 0 ? deadEnd(stage.explore(everyFact)) : null;
            if (deadEnd != null) {
                return new Tracing(graph, everyFact, graph.risky).play(stage, deadEnd);
            }
            Stage next = anyUnsafeAfter(stage);
            if (next != null) {
                stage = next;
            } else if (stage.origin == null) {
                return null;
            } else {
                safe.add(key(stage));
                stage = random.nextInt(BEGINS_AGAIN) == 0 ? first : stage.origin.stage();
            }
        }
        throw new Budget.Exhausted();
    }

    private @Nullable Stage anyUnsafeAfter(Stage stage) {
        List<StageArc> choices = new ArrayList<>(stage.choices);
        Collections.shuffle(choices, random);
        for (StageArc arc : choices) {
            Stage next = stage.after(arc);
            if (!safe.contains(key(next))) {
                return next;
            }
        }
        return null;
    }

    private PlayTarget.@Nullable Spot deadEnd(Stage stage) {
        int[] goesOn = new int[graph.size];
        Worklist waiting = new Worklist(graph.size);
        for (StageArc arc : stage.choices) {
            goesOn[arc.from] = sets.or(goesOn[arc.from], stage.allowing(arc));
        }
        for (int zone = 0; zone < graph.size; zone++) {
            goesOn[zone] = sets.or(goesOn[zone], stage.meeting(zone, graph.won[zone]));
            if (goesOn[zone] != FALSE) {
                waiting.add(zone);
            }
        }
        while (!waiting.isEmpty()) {
            for (int number : graph.entering[waiting.remove()]) {
                StageArc arc = graph.arcs.get(number);
                graph.budget.spend(2);
                if (goesOn[arc.from] != stage.reach[arc.from] && !arc.isNewTo(stage.counts)) {
                    int leading = sets.and(stage.allowing(arc), arc.before(sets, goesOn[arc.to], stage.counts));
                    if (sets.without(leading, goesOn[arc.from]) != FALSE) {
                        goesOn[arc.from] = sets.or(goesOn[arc.from], leading);
                        waiting.add(arc.from);
                    }
                }
            }
        }
        for (int zone = 0; zone < graph.beforeStart; zone++) {
            if (goesOn[zone] != stage.reach[zone]) {
                return new PlayTarget.Spot(zone, sets.without(stage.reach[zone], goesOn[zone]), Requirement.ALWAYS);
            }
        }
        return null;
    }

    private static List<Object> key(Stage stage) {
        return List.of(stage.facts, stage.zone, stage.set);
    }
}
