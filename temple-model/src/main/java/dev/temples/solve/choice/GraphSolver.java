package dev.temples.solve.choice;

import static dev.temples.solve.choice.Engine.BOUNDS;
import static dev.temples.solve.choice.Engine.CASES;
import static dev.temples.solve.choice.Engine.DIAGRAMS;
import static dev.temples.solve.choice.Engine.STAGES;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.logic.WayLock;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.closets.Closets;
import dev.temples.solve.counts.BasicGraph;
import dev.temples.solve.counts.FreeItems;
import dev.temples.solve.counts.Guesses;
import dev.temples.solve.counts.OpenLosses;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reduced;
import dev.temples.solve.method.Reduction;
import dev.temples.solve.monotone.MonotoneSolver;
import dev.temples.solve.route.Shortener;
import dev.temples.solve.stages.StageSearch;
import java.util.List;

/** Answers any question with the reductions and engines that suit it, and cuts its plays down. */
public final class GraphSolver implements Method {
    /** With up to this many locks, decision diagrams are usually the fastest. */
    private static final int FEW_LOCKS = 16;
    /** The same for pickups and switches. */
    private static final int FEW_OTHERS = 64;
    /** With more locks than this, decision diagrams seldom keep up with the bounds. */
    private static final int MANY_LOCKS = 64;

    private final Question question;
    private final Budget budget;
    private final Method method;

    /** Making it is work too, and may run out of budget. */
    public GraphSolver(Question question, Budget budget) {
        this(question, budget, choose(question, budget));
    }

    /** With a given method for the question. */
    public GraphSolver(Question question, Budget budget, Method method) {
        this.question = question;
        this.budget = budget;
        this.method = method;
    }

    /** A reduction wraps what is chosen for its smaller question: {@code new Reduced(it, choose(it.smaller(), budget))}. */
    private static Method choose(Question question, Budget budget) {
        return question.isBasic() ? race(question, budget) : chooseForWholeGame(question, budget);
    }

    /** Leaving one item out can free another, as when arrows are bought with money that grows back. */
    private static Method chooseForWholeGame(Question question, Budget budget) {
        Reduction free = FreeItems.of(question, budget);
        if (free != null) {
            return new Reduced(free, choose(free.smaller(), budget));
        }
        List<Reduction> chain = BasicGraph.reductions(question, budget);
        if (chain.isEmpty()) {
            return race(question, budget);
        }
        Method method = choose(chain.get(chain.size() - 1).smaller(), budget);
        for (int i = chain.size() - 1; i >= 0; i--) {
            method = new Reduced(chain.get(i), method);
        }
        return question.wanted == null || question.wanted.beforeClosing
                ? method
                : new OpenLosses(question, method, () -> race(question, budget));
    }

    private static Method race(Question question, Budget budget) {
        int locks = question.graph.locks.length;
        if (!question.isBasic()) {
            return new Guesses(question, new Race(question, budget, List.of(DIAGRAMS)), budget);
        }
        if (MonotoneSolver.covers(question)) {
            return locks > MANY_LOCKS
                    ? new MonotoneSolver(question.start, budget)
                    : new Race(question, budget, List.of(BOUNDS, DIAGRAMS));
        }
        if (StageSearch.onlyRises(question)) {
            return new Race(question, budget, List.of(CASES, STAGES, BOUNDS, DIAGRAMS));
        }
        if (locks <= FEW_LOCKS && question.graph.pickups.length + question.graph.switches.length <= FEW_OTHERS) {
            return new Race(question, budget, List.of(DIAGRAMS, STAGES, BOUNDS));
        }
        Reduction closets = Closets.of(question, budget);
        if (closets != null) {
            return new Reduced(closets, race(closets.smaller(), budget));
        }
        Method bounds = Engine.boundsIfFewCopies(question, budget);
        if (bounds != null) {
            return new Race(question, budget, List.of(BOUNDS, DIAGRAMS, STAGES)).with(BOUNDS, bounds);
        }
        return mostLocksOfOneKind(question.graph) > MANY_LOCKS
                ? new Race(question, budget, List.of(BOUNDS, DIAGRAMS, STAGES))
                : new Race(question, budget, List.of(STAGES, DIAGRAMS, BOUNDS), List.of(DIAGRAMS, STAGES, BOUNDS));
    }

    /** The diagrams count each kind of key apart, so a world of small dungeons suits them. */
    private static int mostLocksOfOneKind(LogicGraph graph) {
        int[] locks = new int[graph.spentItems];
        int most = 0;
        for (WayLock lock : graph.locks) {
            most = lock.cost == LogicGraph.FREE ? most : Math.max(most, ++locks[lock.cost]);
        }
        return most;
    }

    @Override
    public boolean canWin(State from) {
        return method.canWin(from);
    }

    @Override
    public boolean canLose() {
        return method.canLose();
    }

    @Override
    public GraphPlay win() {
        return Shortener.win(question.start, method.win(), budget);
    }

    /** It is not {@linkplain GraphPlay#isCutDown cut down} only if the budget ends first. */
    @Override
    public GraphPlay loss() {
        return Shortener.loss(question.start, method.loss(), this::isLost, budget);
    }

    /** A {@link #win} as it was found, which costs less. */
    public GraphPlay anyWin() {
        return method.win();
    }

    /** A {@link #loss} as it was found, which costs less. */
    public GraphPlay anyLoss() {
        return method.loss();
    }

    private boolean isLost(State state) {
        return !(question.wanted != null && state.isClosing()) && !method.canWin(state);
    }
}
