package dev.temples.explain;

import dev.temples.logic.Aims;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.logic.Start;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.logic.Zones;
import dev.temples.model.Condition;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.GraphSolver;
import dev.temples.solve.method.Question;
import java.util.ArrayList;
import java.util.Arrays;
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
        List<Way> ways = new ArrayList<>();
        for (Way way : graph.ways) {
            Requirement needs = bound.avoids(way.effects) ? Requirement.NEVER : way.needs;
            for (int goal : graph.aims.endless ? LogicGraph.NONE : graph.goalsAt(way.from)) {
                // A win ends the play. Only a goal's test of items is let pass, as its negation slows the solver.
                Requirement notWon = graph.goals[goal].needs().negated(graph.switches);
                needs = notWon.isBasic() ? Requirement.both(needs, notWon) : needs;
            }
            ways.add(new Way(way.from, way.to, way.locks, needs, way.effects));
        }
        List<Restart> restarts = new ArrayList<>(List.of(graph.start.restarts));
        restarts.removeIf(restart -> bound.avoids(restart.effects));
        LogicGraph asked = new LogicGraph(
                graph.places,
                List.of(graph.stocks),
                graph.keptItems,
                graph.switches,
                ways,
                List.of(graph.locks),
                List.of(graph.pickups),
                List.of(graph.triggers),
                List.of(new Goal(place, holding)),
                new Start(graph.start.place, LogicGraph.NONE, restarts, graph.start.effects),
                Aims.WIN);
        int[] switches = new int[graph.switches.length];
        Arrays.setAll(switches, start::stateOf);
        int[] counts = new int[graph.spentItems];
        Arrays.setAll(counts, start::spent);
        State state = State.of(asked, start.place(), start.taken(), start.opened(), switches, counts);
        try {
            return new GraphSolver(Question.from(state), budget).canWin(state);
        } catch (Budget.Exhausted unknown) {
            return true;
        }
    }
}
