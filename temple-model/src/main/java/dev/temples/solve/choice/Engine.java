package dev.temples.solve.choice;

import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reduced;
import dev.temples.solve.monotone.MonotoneSolver;
import dev.temples.solve.symbolic.SymbolicSearch;
import dev.temples.solve.unfold.Unfolding;

/** The exact methods. */
public enum Engine {
    /** For a basic graph, which is unfolded first if anything in it reverts or is optional. */
    BOUNDS(20_000_000),
    /** For any question. */
    DIAGRAMS(4_000_000);

    /** The steps in which it decides most of what it is chosen for. No other is tried before those are spent. */
    final long headStart;

    Engine(long headStart) {
        this.headStart = headStart;
    }

    /** Making a method is work too, and may end as any of its calls may. */
    public Method method(Question question, Budget budget) {
        if (this == DIAGRAMS) {
            return SymbolicSearch.of(question, budget);
        }
        if (MonotoneSolver.covers(question)) {
            return new MonotoneSolver(question.start, budget);
        }
        Unfolding unfolding = new Unfolding(question, budget);
        return new Reduced(unfolding, new MonotoneSolver(unfolding.smaller().start, budget));
    }
}
