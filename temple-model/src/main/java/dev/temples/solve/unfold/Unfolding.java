package dev.temples.solve.unfold;

import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Play;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reduction;

/**
 * Puts a question about a basic graph as one about the {@link UnfoldedGraph}, in which nothing reverts and nothing is
 * optional. It suits any number of locks, as long as few switches matter in any one place.
 */
public final class Unfolding implements Reduction {
    private final State start;
    private final UnfoldedGraph unfolded;
    private final Question smaller;

    /** Gives up if the graph does not unfold into one of about its own size. */
    public Unfolding(Question question, Budget budget) {
        start = question.start;
        unfolded = new UnfoldedGraph(question, budget);
        smaller = Question.from(unfolded.start());
    }

    @Override
    public Question smaller() {
        return smaller;
    }

    @Override
    public State smaller(State state) {
        return unfolded.state(state);
    }

    @Override
    public Play original(Play play) {
        Retracing original = new Retracing(unfolded, start, play.actions());
        return new Play(original.brought, original.play);
    }
}
