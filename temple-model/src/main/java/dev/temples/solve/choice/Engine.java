package dev.temples.solve.choice;

import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reduced;
import dev.temples.solve.monotone.MonotoneSolver;
import dev.temples.solve.stages.StageSearch;
import dev.temples.solve.symbolic.SymbolicSearch;
import dev.temples.solve.unfold.Unfolding;
import org.jspecify.annotations.Nullable;

/** The exact methods. All but the diagrams take only basic questions. */
public enum Engine {
    /** Bounds on dead ends, after unfolding if anything reverts or is optional. It suits many locks. */
    BOUNDS(20_000_000, 4),
    /** Stages, with dead ends by cases. It suits many items and one-way switches, and takes nothing that is paid. */
    CASES(4_000_000, 2),
    /** Stages, with dead ends found at random. It finds wins and most losses soon, and seldom proves that there is none. */
    STAGES(4_000_000, 8),
    /** Decision diagrams. They suit switches that can be set back. */
    DIAGRAMS(2_000_000, 2);

    /** The steps in which it decides most of what it is chosen for. No other is tried before those are spent. */
    final long headStart;

    /** Its turn is this many times shorter than the run of the engine that pauses for it. */
    final int shorter;

    Engine(long headStart, int shorter) {
        this.shorter = shorter;
        this.headStart = headStart;
    }

    /** Making a method is work too, and may end as any of its calls may. */
    public Method method(Question question, Budget budget) {
        if (this == DIAGRAMS) {
            return new SymbolicSearch(
                    question, budget, deadEnd -> new StageSearch(question, budget, false).lossLike(deadEnd));
        }
        if (this != BOUNDS) {
            return new StageSearch(question, budget, this == CASES);
        }
        if (MonotoneSolver.covers(question)) {
            return new MonotoneSolver(question.start, budget);
        }
        return unfolded(new Unfolding(question, budget, false), budget);
    }

    /** The bounds, if unfolding makes the graph little larger; otherwise null. */
    static @Nullable Method boundsIfFewCopies(Question question, Budget budget) {
        try {
            return unfolded(new Unfolding(question, budget, true), budget);
        } catch (Budget.Exhausted tooMany) {
            return null;
        }
    }

    private static Method unfolded(Unfolding unfolding, Budget budget) {
        return new Reduced(unfolding, new MonotoneSolver(unfolding.smaller().start, budget, unfolding::workOn));
    }
}
