package dev.temples.explain;

import dev.temples.logic.Aims;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.logic.Zones;
import dev.temples.model.Condition;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.GraphSolver;
import dev.temples.solve.counts.GraphParts;
import dev.temples.solve.method.Question;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Asks the solver whether a play really enters a place that a {@link ReachBound} allows. */
final class Probe {
    private static final long MOST_STEPS = 10_000_000L;

    /** The bound, without the places that no play has turned out to enter. */
    Reach reach;

    /** The places in which what an obstacle does not blame cannot hold either. */
    final Set<Position> doubted = new HashSet<>();

    private final Set<Position> askedRooms = new HashSet<>();
    private final Zones zones;
    private final BitSet askedZones = new BitSet();
    private final Budget budget = new Budget(MOST_STEPS);
    private long boundSteps;

    Probe(Reach reach) {
        this.reach = reach;
        zones = Zones.of(reach.logic.graph());
        askedZones.set(zones.of(reach.bound.start.place()));
    }

    long steps() {
        return Math.min(MOST_STEPS, budget.spent()) + boundSteps;
    }

    /** Whether one of the obstacles is not all that stops the hero, so that the blame must be laid again. */
    boolean corrects(List<Obstacle> obstacles) {
        for (Obstacle obstacle : obstacles) {
            Position room = obstacle.room();
            int place = reach.world.number(obstacle.spoiler().map(Passage::from).orElse(room));
            if (steps() < MOST_STEPS && !askedZones.get(zones.of(place))) {
                askedZones.set(zones.of(place));
                if (!mayEnter(place, Requirement.ALWAYS)) {
                    reach = new Reach(reach.temple, reach.bound.without(zones, zones.of(place)));
                    boundSteps += reach.bound.steps();
                    return true;
                }
            }
            Condition rest = obstacle.rest();
            if (steps() < MOST_STEPS
                    && !rest.isAlways()
                    && askedRooms.add(room)
                    && !mayEnter(place, reach.logic.requirement(rest, room))) {
                doubted.add(room);
                return true;
            }
        }
        return false;
    }

    private boolean mayEnter(int place, Requirement holding) {
        ReachBound bound = reach.bound;
        State start = bound.start;
        LogicGraph graph = start.graph;
        GraphParts asked = new GraphParts(graph);
        asked.ways.clear();
        for (Way way : graph.ways) {
            Requirement needs = bound.avoids(way.effects) ? Requirement.NEVER : way.needs;
            for (int goal : graph.aims.endless ? LogicGraph.NONE : graph.goalsAt(way.from)) {
                // A win ends the play. Only a goal's test of items is let pass, as its negation slows the solver.
                Requirement notWon = graph.goals[goal].needs().negated(graph.switches);
                needs = notWon.isBasic() ? Requirement.both(needs, notWon) : needs;
            }
            asked.ways.add(new Way(way.from, way.to, way.locks, needs, way.effects));
        }
        asked.restarts.removeIf(restart -> bound.avoids(restart.effects));
        asked.goals.clear();
        asked.goals.add(new Goal(place, holding));
        asked.optional = LogicGraph.NONE;
        asked.aims = Aims.WIN;
        State state = start.on(asked.build(), start.opened(), start.switches());
        try {
            return new GraphSolver(Question.from(state), budget).canWin(state);
        } catch (Budget.Exhausted unknown) {
            return true;
        }
    }
}
