package dev.temples.solve.missable;

import dev.temples.internal.Graphs;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.GraphSolver;
import dev.temples.solve.counts.GraphParts;
import dev.temples.solve.counts.Prospects;
import dev.temples.solve.counts.TwinPickups;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Wanted;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Finds each pickup that must stay obtainable and does not.
 *
 * <p>They are asked about together: what is taken stays taken, so if having all of them stays in reach, then having each
 * does. A group that fails is split, and only a question about a single pickup ever blames it.
 */
public final class Missable {
    /**
     * A pickup that can be missed.
     *
     * @param play one that is not closing, and after which the pickup cannot be had
     * @param beforeClosing whether some play takes it without closing, so that only such plays count
     */
    public record Miss(int pickup, GraphPlay play, boolean beforeClosing) {}

    private static final GraphPlay AT_ONCE = new GraphPlay(List.of(), List.of(), true);

    private final LogicGraph graph;
    private final State start;
    private final Budget budget;
    private final boolean shortens;
    private final TwinPickups twins;
    private final Map<Integer, Miss> missed = new TreeMap<>();
    /** The pickups that no play takes without closing. */
    private final BitSet late = new BitSet();

    private Missable(LogicGraph graph, boolean shortens, Budget budget) {
        this.graph = graph;
        this.shortens = shortens;
        this.budget = budget;
        start = State.start(graph);
        twins = new TwinPickups(graph);
    }

    /**
     * The shortest play comes first: a finding tells that one, and a longer may lose other loot on its way. Unless it
     * {@code shortens}, a play may go on past its fatal action.
     */
    public static List<Miss> of(LogicGraph graph, boolean shortens, Budget budget) {
        return graph.aims.unmissable.length == 0 ? List.of() : new Missable(graph, shortens, budget).find();
    }

    private List<Miss> find() {
        BitSet mayBeEarly = new Prospects(start, graph.start.optional, true, budget).pickups;
        BitSet early = new BitSet();
        for (int pickup : graph.aims.unmissable) {
            (mayBeEarly.get(pickup) ? early : late).set(pickup, !start.isTaken(pickup));
        }
        ask(early, true);
        ask(late, false);
        List<Miss> misses = new ArrayList<>(missed.values());
        misses.sort(Comparator.comparingInt(miss -> miss.play().actions().size()));
        return misses;
    }

    private void ask(BitSet pickups, boolean beforeClosing) {
        BitSet group = (BitSet) pickups.clone();
        while (dropMissed(group)) {
            Wanted wanted = new Wanted(Graphs.members(group), beforeClosing);
            if (wanted.pickups.length == 1) {
                askAlone(wanted);
                return;
            }
            BitSet suspects = suspects(wanted);
            if (suspects.isEmpty()) {
                return;
            }
            if (suspects.equals(group)) {
                suspects.clear(wanted.pickups[wanted.pickups.length / 2], graph.pickups.length);
                ask(suspects, beforeClosing);
            } else {
                for (int pickup : Graphs.members(suspects)) {
                    if (!missed.containsKey(pickup)) {
                        askAlone(new Wanted(new int[] {pickup}, beforeClosing));
                    }
                }
            }
            group.andNot(suspects);
        }
    }

    /** Whether any are left. */
    private boolean dropMissed(BitSet group) {
        for (int pickup : missed.keySet()) {
            group.clear(pickup);
        }
        return !group.isEmpty();
    }

    /** None if having all stays in reach. Otherwise those that are plainly out of reach after some play, or else all. */
    private BitSet suspects(Wanted wanted) {
        GraphSolver solver = solver(wanted);
        BitSet all = new BitSet();
        State lost = start;
        if (solver.canWin(start)) {
            if (!solver.canLose()) {
                return all;
            }
            lost = solver.anyLoss().end(start);
        }
        for (int pickup : wanted.pickups) {
            all.set(pickup);
        }
        BitSet plainly = (BitSet) all.clone();
        plainly.andNot(new Prospects(lost, LogicGraph.NONE, wanted.beforeClosing, budget).pickups);
        return plainly.isEmpty() ? all : plainly;
    }

    private void askAlone(Wanted wanted) {
        int pickup = wanted.pickups[0];
        GraphSolver solver = solver(wanted);
        boolean inReach = solver.canWin(start);
        if (!inReach
                && wanted.beforeClosing
                && (graph.start.optional.length == 0
                        || AnyStart.reaching(new GraphParts(graph), wanted, budget) == null)) {
            late.set(pickup);
        } else if (!inReach && !start.isClosing()) {
            missed.put(pickup, new Miss(pickup, AT_ONCE, wanted.beforeClosing));
        } else if (solver.canLose()) {
            Miss miss = new Miss(pickup, shortens ? solver.loss() : solver.anyLoss(), wanted.beforeClosing);
            missed.put(pickup, miss);
            addTwins(miss);
        }
    }

    /** A play that takes neither of two twins loses both by the same action. */
    private void addTwins(Miss miss) {
        BitSet taken = miss.play().end(start).taken();
        budget.spend(graph.aims.unmissable.length);
        for (int other : graph.aims.unmissable) {
            if (!taken.get(other) && twins.are(miss.pickup(), other)) {
                missed.putIfAbsent(other, new Miss(other, miss.play(), miss.beforeClosing()));
            }
        }
    }

    private GraphSolver solver(Wanted wanted) {
        return new GraphSolver(new Question(start, graph.start.optional, wanted), budget);
    }
}
