package dev.temples.solve.unfold;

import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reduction;

/**
 * Puts a question about a basic graph as one about the {@link UnfoldedGraph}, in which nothing reverts and nothing is
 * optional. It suits any number of locks, as long as few switches matter in any one place.
 */
public final class Unfolding implements Reduction {
    private final Budget budget;
    private final State start;
    private final UnfoldedGraph unfolded;
    private final Question smaller;

    /** Gives up if there are too many copies, which is sooner if there are to be {@code few}. */
    public Unfolding(Question question, Budget budget, boolean few) {
        this.budget = budget;
        start = question.start;
        unfolded = new UnfoldedGraph(question, budget, few);
        smaller = Question.from(unfolded.start());
    }

    /** Puts the steps from now on down to the zone that a place is a copy of, and the switches that it is copied for. */
    public void workOn(int place) {
        Copies copies = unfolded.copies;
        if (place < copies.list.size()) {
            int zone = copies.list.get(place).zone;
            budget.workOn(copies.zones.firstPlace(zone), copies.relevance.mattersIn(zone));
        }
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
    public GraphPlay original(GraphPlay play) {
        Retracing original = new Retracing(unfolded, start, play.actions());
        return new GraphPlay(original.brought, original.play);
    }
}
