package dev.temples.solve;

import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.model.Temple;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.monotone.MonotoneSolver;
import java.util.List;
import java.util.Optional;

/** Decides exactly whether a temple can trap the hero. It never guesses: out of budget, it says so. */
public final class Solver {
    /** The steps that a search may take unless told otherwise: a few seconds' worth. */
    public static final long DEFAULT_BUDGET = 200_000_000L;

    private Solver() {}

    /** The verdict and, for a softlock, the losing play. */
    public static Solution solve(Temple temple) {
        return solve(temple, DEFAULT_BUDGET);
    }

    /** The verdict and, for a softlock, the losing play, within this many steps. */
    public static Solution solve(Temple temple, long budget) {
        return solve(temple, new Budget(budget), true);
    }

    /** The verdict with an empty play, which costs less. */
    public static Solution decide(Temple temple, long budget) {
        return solve(temple, new Budget(budget), false);
    }

    /** The verdict alone. */
    public static Verdict verdict(Temple temple, long budget) {
        return decide(temple, budget).verdict();
    }

    /**
     * The verdict on the rest of a run: {@link Verdict#FINISHABLE} if a win stays possible whatever this hero does. The
     * hero need not be one that a play from the entrance leads to.
     */
    public static Verdict verdict(Hero hero, long budget) {
        return solve(hero.temple(), GraphMoves.state(hero), new Budget(budget), false)
                .verdict();
    }

    /** Moves that win from the entrance; empty if there are none or the budget ends before any are found. */
    public static Optional<List<Move>> winningRoute(Temple temple, long budget) {
        if (temple.entrance().isEmpty() || !MonotoneSolver.covers(temple.logic().graph())) {
            return Optional.empty();
        }
        State start = State.start(temple.logic().graph());
        try {
            Optional<List<Action>> play = new MonotoneSolver(start, new Budget(budget)).winningPlay(start);
            return play.isEmpty()
                    ? Optional.empty()
                    : Optional.of(List.copyOf(GraphMoves.moves(temple, start.place(), play.get())));
        } catch (Budget.Exhausted e) {
            return Optional.empty();
        }
    }

    private static Solution solve(Temple temple, Budget budget, boolean wantsPlay) {
        if (temple.entrance().isEmpty()) {
            return withoutPlay(Verdict.INVALID, budget);
        }
        LogicGraph graph = temple.logic().graph();
        return graph.start.optional.length > 0
                ? withoutPlay(Verdict.UNDECIDED, budget)
                : solve(temple, State.start(graph), budget, wantsPlay);
    }

    private static Solution solve(Temple temple, State start, Budget budget, boolean wantsPlay) {
        if (!MonotoneSolver.covers(start.graph)) {
            return withoutPlay(Verdict.UNDECIDED, budget);
        }
        try {
            MonotoneSolver solver = new MonotoneSolver(start, budget);
            if (!solver.canWin(start)) {
                return withoutPlay(Verdict.UNWINNABLE, budget);
            }
            if (!wantsPlay) {
                return withoutPlay(solver.canLose(start) ? Verdict.SOFTLOCK : Verdict.FINISHABLE, budget);
            }
            Optional<MonotoneSolver.Loss> loss = solver.losingPlay(start);
            if (loss.isEmpty()) {
                return withoutPlay(Verdict.FINISHABLE, budget);
            }
            List<Move> play = GraphMoves.moves(temple, start.place(), loss.get().play());
            return new Solution(Verdict.SOFTLOCK, play, loss.get().lostEarlier(), budget.spent());
        } catch (Budget.Exhausted e) {
            return withoutPlay(Verdict.UNDECIDED, budget);
        }
    }

    private static Solution withoutPlay(Verdict verdict, Budget budget) {
        return new Solution(verdict, List.of(), false, budget.spent());
    }
}
