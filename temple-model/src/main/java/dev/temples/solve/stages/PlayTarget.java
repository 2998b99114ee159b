package dev.temples.solve.stages;

import dev.temples.internal.Graphs;
import dev.temples.logic.Requirement;
import dev.temples.solve.symbolic.Diagrams;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** What a play is to reach: one of some spots, with no counter ever above its limit. */
final class PlayTarget {
    static final int NO_LIMIT = Integer.MAX_VALUE;

    /** Standing in a zone with one of some settings while a test holds. */
    record Spot(int zone, int set, Requirement test) {}

    final List<Spot> spots;
    final int[] most;
    /** The facts that may keep a hero from it. */
    final BitSet risky;

    private PlayTarget(List<Spot> spots, int[] most, BitSet risky) {
        this.spots = spots;
        this.most = most;
        this.risky = risky;
    }

    static PlayTarget win(StageGraph graph) {
        List<Spot> goals = new ArrayList<>();
        for (int zone : Graphs.members(graph.goalZones)) {
            goals.add(new Spot(zone, Diagrams.TRUE, graph.won[zone]));
        }
        return new PlayTarget(goals, noLimits(graph), graph.risky);
    }

    /**
     * Standing in a zone with one of some settings, within limits, and with some facts, or only the risky ones
     * among them. Here a fact is risky too if it counts towards a limit, or towards a win that would end the play too soon.
     */
    static PlayTarget within(StageGraph graph, int zone, int set, int[] least, int[] most, boolean wantsAll) {
        BitSet counters = new BitSet();
        for (int counter = 0; counter < most.length; counter++) {
            counters.set(counter, most[counter] != NO_LIMIT);
        }
        for (int goal : Graphs.members(graph.goalZones)) {
            counters.or(Facts.countersOf(graph.won[goal], false));
        }
        BitSet risky = graph.factsThatChange(counters);
        risky.or(graph.risky);
        List<Requirement> tests = new ArrayList<>();
        for (int fact = graph.facts.first; fact < least.length; fact++) {
            if (least[fact] > 0 && (wantsAll || risky.get(fact))) {
                tests.add(Requirement.item(fact, 1));
            }
        }
        return new PlayTarget(List.of(new Spot(zone, set, Requirement.atLeast(tests.size(), tests))), most, risky);
    }

    static int[] noLimits(StageGraph graph) {
        int[] most = new int[graph.facts.counters];
        Arrays.fill(most, NO_LIMIT);
        return most;
    }

    /** The first counter that is above its limit, or {@link Facts#NONE}. */
    int exceeded(int[] counts) {
        for (int counter = 0; counter < counts.length; counter++) {
            if (counts[counter] > most[counter]) {
                return counter;
            }
        }
        return Facts.NONE;
    }
}
