package dev.temples.solve;

import dev.temples.logic.Aims;
import dev.temples.logic.State;
import dev.temples.model.Item;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.GraphSolver;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Question;
import dev.temples.solve.missable.Finales;
import dev.temples.solve.missable.Missable;
import dev.temples.world.Place;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Decides exactly whether a temple can trap the hero. It never guesses: out of budget, it says so. */
public final class Solver {
    /** The steps that a search may take unless told otherwise: a few seconds' worth. */
    public static final long DEFAULT_BUDGET = 200_000_000L;

    /** How many places and switches a bottleneck names. */
    private static final int MOST_NAMED = 3;
    /** With up to this many places and locks, both a win and a loss are soon decided. */
    private static final int FEW_PLACES = 200;

    private static final int FEW_LOCKS = 16;

    private Solver() {}

    /** The verdict and, for a softlock, the losing play. */
    public static Solution solve(Temple temple) {
        return solve(temple, DEFAULT_BUDGET);
    }

    /** The verdict and, for a softlock, the losing play, within this many steps. */
    public static Solution solve(Temple temple, long budget) {
        return solve(temple, budget, true);
    }

    /** The verdict and the loot that can be missed, with empty plays and no open finales, which costs less. */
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
        Question question = Question.from(GraphMoves.state(hero));
        try {
            return verdict(new GraphSolver(question, new Budget(budget)), question);
        } catch (Budget.Exhausted noAnswer) {
            return Verdict.UNDECIDED;
        }
    }

    /**
     * Moves that win from the entrance, for a hero who brings nothing optional; empty if there are none or the budget
     * ends before any are found.
     */
    public static Optional<List<Move>> winningRoute(Temple temple, long budget) {
        return temple.entrance().isEmpty()
                ? Optional.empty()
                : winningRoute(temple, State.start(World.of(temple).logic().graph()), budget);
    }

    /**
     * Moves that win from where this hero is, of which there are none for one who stands in a goal; empty if no win is
     * left or the budget ends before one is found.
     */
    public static Optional<List<Move>> winningRoute(Hero hero, long budget) {
        return winningRoute(hero.temple(), GraphMoves.state(hero), budget);
    }

    private static Optional<List<Move>> winningRoute(Temple temple, State from, long budget) {
        try {
            GraphSolver solver = new GraphSolver(Question.from(from), new Budget(budget));
            return solver.canWin(from)
                    ? Optional.of(List.copyOf(
                            GraphMoves.moves(temple, from.place(), solver.win().actions())))
                    : Optional.empty();
        } catch (Budget.Exhausted noneFound) {
            return Optional.empty();
        }
    }

    private static Solution solve(Temple temple, long steps, boolean wantsPlay) {
        if (temple.entrance().isEmpty()) {
            return new Solution(Verdict.INVALID, List.of(), false, 0);
        }
        Question question = Question.of(World.of(temple).logic().graph());
        Budget budget = new Budget(steps);
        try {
            GraphSolver solver = new GraphSolver(question, budget);
            Verdict verdict = verdict(solver, question);
            Aims aims = question.graph.aims;
            if (verdict == Verdict.FINISHABLE && aims.unmissable.length + aims.finales.length > 0) {
                return finishable(temple, wantsPlay, budget);
            }
            if (verdict == Verdict.SOFTLOCK && wantsPlay) {
                GraphPlay loss = solver.loss();
                return new Solution(
                        verdict, brought(temple, loss), moves(temple, loss), !loss.isCutDown(), budget.spent());
            }
            return new Solution(verdict, List.of(), false, budget.spent());
        } catch (Budget.Exhausted noAnswer) {
            return undecided(temple, budget);
        }
    }

    private static Solution undecided(Temple temple, Budget budget) {
        List<Place> places = World.of(temple).places();
        List<Switch> switches = temple.mechanics().switches();
        Bottleneck.Lack shortOfMemory = budget.wantsMemory() ? Bottleneck.Lack.MEMORY : Bottleneck.Lack.METHOD;
        Bottleneck bottleneck = new Bottleneck(
                budget.isUsedUp() ? Bottleneck.Lack.STEPS : shortOfMemory,
                budget.costs().places(places.size(), MOST_NAMED).stream()
                        .map(place -> places.get(place).position())
                        .collect(Collectors.toList()),
                budget.costs().switches(switches.size(), MOST_NAMED).stream()
                        .map(index -> switches.get(index).name())
                        .collect(Collectors.toList()));
        long steps = Math.min(budget.spent(), budget.whole);
        return new Solution(
                Verdict.UNDECIDED, List.of(), List.of(), false, steps, List.of(), List.of(), Optional.of(bottleneck));
    }

    private static Verdict verdict(GraphSolver solver, Question question) {
        if (question.graph.places <= FEW_PLACES && question.graph.locks.length <= FEW_LOCKS && question.isBasic()) {
            // A hero who cannot lose can win, which spares one search.
            return !solver.canLose()
                    ? Verdict.FINISHABLE
                    : solver.canWin(question.start) ? Verdict.SOFTLOCK : Verdict.UNWINNABLE;
        }
        return !solver.canWin(question.start)
                ? Verdict.UNWINNABLE
                : solver.canLose() ? Verdict.SOFTLOCK : Verdict.FINISHABLE;
    }

    private static Solution finishable(Temple temple, boolean wantsPlay, Budget budget) {
        TempleGraph logic = World.of(temple).logic();
        List<Missed> missable = new ArrayList<>();
        for (Missable.Miss miss : Missable.of(logic.graph(), wantsPlay, budget)) {
            Thing loot = logic.pickup(miss.pickup()).thing().orElseThrow();
            GraphPlay play = wantsPlay ? miss.play() : new GraphPlay(List.of(), List.of(), true);
            missable.add(new Missed(
                    loot, brought(temple, play), moves(temple, play), !play.isCutDown(), miss.beforeClosing()));
        }
        List<Thing> openFinales = new ArrayList<>();
        try {
            for (int finale : logic.graph().aims.finales) {
                if (wantsPlay && Finales.canComeBack(logic.graph(), finale, budget)) {
                    openFinales.add(logic.pickup(finale).thing().orElseThrow());
                }
            }
        } catch (Budget.Exhausted noneProved) {
            // The verdict does not rest on this.
        }
        return new Solution(Verdict.FINISHABLE, List.of(), List.of(), false, budget.spent(), missable, openFinales);
    }

    private static List<Item> brought(Temple temple, GraphPlay play) {
        List<Item> brought = new ArrayList<>();
        for (int pickup : play.brought()) {
            brought.addAll(World.of(temple).logic().pickup(pickup).items());
        }
        return brought;
    }

    private static List<Move> moves(Temple temple, GraphPlay play) {
        return GraphMoves.moves(temple, World.of(temple).logic().graph().start.place, play.actions());
    }
}
