package dev.temples.solve;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.model.Item;
import dev.temples.model.Temple;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.Plan;
import dev.temples.solve.method.Play;
import dev.temples.solve.method.Question;
import dev.temples.world.World;
import java.util.ArrayList;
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
        return solve(temple, budget, true);
    }

    /** The verdict with an empty play, which costs less. */
    public static Solution decide(Temple temple, long budget) {
        return solve(temple, budget, false);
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
        return solve(hero.temple(), Question.from(GraphMoves.state(hero)), budget, false)
                .verdict();
    }

    /**
     * Moves that win from the entrance, for a hero who brings nothing optional; empty if there are none or the budget
     * ends before any are found.
     */
    public static Optional<List<Move>> winningRoute(Temple temple, long budget) {
        if (temple.entrance().isEmpty()) {
            return Optional.empty();
        }
        Question question = Question.from(State.start(World.of(temple).logic().graph()));
        try {
            Plan plan = new Plan(question, new Budget(budget));
            return plan.canWin(question.start)
                    ? Optional.of(List.copyOf(moves(temple, plan.win().actions())))
                    : Optional.empty();
        } catch (Budget.Exhausted noneFound) {
            return Optional.empty();
        }
    }

    private static Solution solve(Temple temple, long budget, boolean wantsPlay) {
        return temple.entrance().isEmpty()
                ? new Solution(Verdict.INVALID, List.of(), false, 0)
                : solve(temple, Question.of(World.of(temple).logic().graph()), budget, wantsPlay);
    }

    private static Solution solve(Temple temple, Question question, long steps, boolean wantsPlay) {
        Budget budget = new Budget(steps);
        try {
            Plan plan = new Plan(question, budget);
            if (!plan.canWin(question.start)) {
                return withoutPlay(Verdict.UNWINNABLE, budget);
            }
            if (!plan.canLose()) {
                return withoutPlay(Verdict.FINISHABLE, budget);
            }
            return wantsPlay ? softlock(temple, plan.loss(), budget) : withoutPlay(Verdict.SOFTLOCK, budget);
        } catch (Budget.Exhausted noAnswer) {
            return withoutPlay(Verdict.UNDECIDED, budget);
        }
    }

    private static Solution withoutPlay(Verdict verdict, Budget budget) {
        return new Solution(verdict, List.of(), false, budget.spent());
    }

    private static Solution softlock(Temple temple, Play loss, Budget budget) {
        List<Item> brought = new ArrayList<>();
        for (int pickup : loss.brought()) {
            brought.addAll(World.of(temple).logic().pickup(pickup).items());
        }
        return new Solution(
                Verdict.SOFTLOCK, brought, moves(temple, loss.actions()), !loss.isCutDown(), budget.spent());
    }

    private static List<Move> moves(Temple temple, List<Action> play) {
        return GraphMoves.moves(temple, World.of(temple).logic().graph().start.place, play);
    }
}
