package dev.temples.solve.choice;

import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.monotone.MonotoneSolver;
import dev.temples.solve.symbolic.SymbolicSearch;
import dev.temples.solve.unfold.UnfoldedSearch;

/**
 * The two methods for a question, the likelier first. Each is exact, so the order decides only how soon the answer comes.
 * The second gets the steps that the first did not use.
 */
public final class Attempts {
    /** With up to this many locks, decision diagrams are usually faster than unfolding. */
    private static final int FEW_LOCKS = 30;
    /** With more locks than this, decision diagrams seldom succeed, and no steps are held back for them. */
    private static final int MANY_LOCKS = 64;

    private final Question question;
    private final long limit;
    private final boolean basic;
    private final boolean reverts;
    private final boolean symbolicFirst;
    private Budget budget = new Budget(0);
    private long spentBefore;
    private int givenUp;

    public Attempts(Question question, long limit) {
        this.question = question;
        this.limit = limit;
        reverts = !MonotoneSolver.covers(question.graph) || question.optional.length > 0;
        basic = question.isBasic();
        symbolicFirst = !basic || (reverts && question.graph.locks.length <= FEW_LOCKS);
    }

    public boolean hasNext() {
        return givenUp == 0 || (basic && givenUp == 1 && spent() < limit);
    }

    /** The next method. Making it is work too, and may run out of budget. */
    public Method next() {
        spentBefore = spent();
        boolean holdsBack = basic && givenUp == 0 && question.graph.locks.length <= MANY_LOCKS;
        budget = new Budget(holdsBack ? limit - limit / 4 : limit - spentBefore);
        if (symbolicFirst == (givenUp == 0)) {
            return SymbolicSearch.of(question, budget, limit);
        }
        return reverts ? UnfoldedSearch.of(question, budget) : new MonotoneSearch(question.start, budget);
    }

    /** Notes that the last method ran out of budget. */
    public void giveUp() {
        givenUp++;
    }

    /** The steps of all attempts so far. */
    public long spent() {
        return spentBefore + budget.spent();
    }
}
