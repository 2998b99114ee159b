package dev.temples.solve.counts;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Answers by playing, where it can, a question whose counts would otherwise have to be searched. A win counts only if it
 * was played, and a loss only if it was played and {@link Prospects} leave no hope. All else goes to an exact method.
 */
public final class Guesses implements Method {
    private static final long MOST_STEPS = 10_000_000;

    private final Question question;
    private final Method exact;
    private final Budget budget;
    private final Shopper shopper;
    private @Nullable List<Action> win;
    private @Nullable List<Action> loss;

    public Guesses(Question question, Method exact, Budget budget) {
        this.question = question;
        this.exact = exact;
        this.budget = budget;
        shopper = new Shopper(question, budget);
    }

    @Override
    public boolean canWin(State from) {
        if (Prospects.leaveNoHope(question, from, budget)) {
            return false;
        }
        win = budget.attempt(MOST_STEPS, () -> shopper.play(from, false));
        return win != null || exact.canWin(from);
    }

    @Override
    public boolean canLose() {
        loss = budget.attempt(MOST_STEPS, () -> shopper.play(question.start, true));
        return loss != null || exact.canLose();
    }

    @Override
    public GraphPlay win() {
        return win == null ? exact.win() : new GraphPlay(List.of(), win);
    }

    @Override
    public GraphPlay loss() {
        return loss == null ? exact.loss() : new GraphPlay(List.of(), loss);
    }
}
