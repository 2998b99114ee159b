package dev.temples.solve.choice;

import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Question;

/** The {@link GraphSolver}, until its last caller names it so. */
public final class Plan extends GraphSolver {
    public Plan(Question question, Budget budget) {
        super(question, budget);
    }
}
