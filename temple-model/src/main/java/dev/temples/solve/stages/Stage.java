package dev.temples.solve.stages;

import static dev.temples.solve.symbolic.Diagrams.FALSE;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Heroes who have the same facts and stand in one zone, each with one of some settings, and how they came there. */
final class Stage {
    /** The stage before, and the arc from it. */
    record Origin(Stage stage, StageArc arc) {}

    final StageGraph graph;
    final int[] counts;
    /** The facts among the counts. */
    final BitSet facts = new BitSet();

    final int zone;
    final int set;
    final @Nullable Origin origin;
    /** By zone, the settings that they can walk to. It and the choices are empty until {@link #explore}. */
    int[] reach = LogicGraph.NONE;

    List<StageArc> choices = List.of();

    Stage(StageGraph graph, State state, int zone) {
        this(graph, graph.facts.countsOf(state), zone, graph.facts.settingOf(state), null);
    }

    private Stage(StageGraph graph, int[] counts, int zone, int set, @Nullable Origin origin) {
        this.graph = graph;
        this.counts = counts;
        this.zone = zone;
        this.set = set;
        this.origin = origin;
        graph.budget.spend(16 + counts.length / 4);
        for (int fact = graph.facts.first; fact < counts.length; fact++) {
            if (counts[fact] > 0) {
                facts.set(fact);
            }
        }
    }

    /** Finds the reach and the choices, by a {@link StageWalk} that stops at these facts. */
    Stage explore(BitSet stops) {
        return reach.length == 0 ? finish(new StageWalk(this, stops)) : this;
    }

    /**
     * The same, for a stage whose new facts are not among the stops. If its heroes can walk back to those of the stage
     * before, they reach all that those did, and only what has changed is looked at again. That fails only if the new
     * facts meet a goal, past which nobody walks.
     */
    Stage exploreAfter(Stage before, BitSet stops) {
        StageWalk walk = new StageWalk(this, stops);
        if (winsAlike(before) && walk.spreadTo(before.zone, before.set)) {
            graph.fired.add(StageShortcut.WALKED_BEFORE);
            for (int other = 0; other < graph.size; other++) {
                walk.in[other] = graph.sets.or(walk.in[other], before.reach[other]);
            }
            for (StageArc arc : before.choices) {
                if (arc.isNewTo(counts)) {
                    walk.choices.add(arc);
                }
            }
            for (int counter = 0; counter < counts.length; counter++) {
                if (counts[counter] != before.counts[counter]) {
                    walk.changed.set(counter);
                }
            }
            graph.budget.spend(graph.size / 4 + before.choices.size());
        }
        return finish(walk);
    }

    private boolean winsAlike(Stage other) {
        BitSet goals = graph.goalZones;
        for (int goal = goals.nextSetBit(0); goal >= 0; goal = goals.nextSetBit(goal + 1)) {
            Requirement won = graph.won[goal];
            graph.budget.spend(won.size / 4);
            if (graph.facts.holds(won, counts, counts) != graph.facts.holds(won, other.counts, other.counts)) {
                return false;
            }
        }
        return true;
    }

    private Stage finish(StageWalk walk) {
        walk.spread();
        reach = walk.in;
        choices = new ArrayList<>(walk.choices);
        return this;
    }

    /** The settings in reach in which a test holds. */
    int meeting(int where, Requirement test) {
        return reach[where] == FALSE ? FALSE : graph.sets.and(reach[where], graph.facts.holds(test, counts, counts));
    }

    int meeting(PlayTarget.Spot spot) {
        return graph.sets.and(meeting(spot.zone(), spot.test()), spot.set());
    }

    /** The settings in reach from which an arc can be taken. */
    int allowing(StageArc arc) {
        return graph.sets.without(meeting(arc.from, arc.test), meeting(arc.from, graph.won[arc.from]));
    }

    /** The stage after one of the choices. */
    Stage after(StageArc arc) {
        int[] more = counts.clone();
        for (int fact : arc.facts) {
            graph.facts.gain(fact, more);
        }
        return new Stage(graph, more, arc.to, arc.after(graph.sets, allowing(arc), counts), new Origin(this, arc));
    }

    /** Whether these heroes can walk to all of another stage's, and have all of its facts. */
    boolean covers(Stage other) {
        if (graph.sets.without(other.set, reach[other.zone]) != FALSE) {
            return false;
        }
        BitSet lacking = (BitSet) other.facts.clone();
        lacking.andNot(facts);
        return lacking.isEmpty();
    }
}
