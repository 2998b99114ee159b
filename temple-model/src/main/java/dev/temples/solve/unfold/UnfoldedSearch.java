package dev.temples.solve.unfold;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Loss;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Shortener;
import dev.temples.solve.monotone.MonotoneSolver;
import java.util.List;
import java.util.Optional;

/**
 * Answers with the method for graphs in which nothing reverts, on the {@link UnfoldedGraph}. It suits any number of
 * locks, as long as few switches matter in any one place.
 */
public final class UnfoldedSearch implements Method {
    private final State start;
    private final Budget budget;
    private final UnfoldedGraph unfolded;
    private final MonotoneSolver solver;

    /** Gives up, as if out of budget, if the graph does not unfold into one of about its own size. */
    public static Method of(Question question, Budget budget) {
        return new UnfoldedSearch(question, budget);
    }

    private UnfoldedSearch(Question question, Budget budget) {
        this.budget = budget;
        start = question.start;
        unfolded = new UnfoldedGraph(question, budget);
        solver = new MonotoneSolver(unfolded.start(), budget);
    }

    @Override
    public boolean canWin() {
        return !isLost(start);
    }

    @Override
    public boolean canLose() {
        return solver.canLose(unfolded.start());
    }

    @Override
    public Optional<Loss> losingPlay() {
        Optional<MonotoneSolver.Loss> loss = solver.losingPlay(unfolded.start());
        if (loss.isEmpty()) {
            return Optional.empty();
        }
        Retracing original = new Retracing(unfolded, start, loss.get().play());
        return Optional.of(Shortener.loss(start, original.brought, original.play, this::isLost, budget));
    }

    @Override
    public Optional<List<Action>> winningPlay() {
        Optional<List<Action>> play = solver.winningPlay(unfolded.state(start));
        return play.isEmpty()
                ? play
                : Optional.of(Shortener.win(start, new Retracing(unfolded, start, play.get()).play, budget));
    }

    /** Whether no win is left in a state that a play reaches. */
    private boolean isLost(State state) {
        return !solver.canWin(unfolded.state(state));
    }
}
