package dev.temples.solve.monotone;

import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.deadend.DeadEndSearch;
import dev.temples.solve.route.LosingPlay;
import dev.temples.solve.route.RouteBuilder;
import dev.temples.solve.route.WinningPlay;
import dev.temples.solve.win.WinSearch;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.Search;
import dev.temples.solve.zones.Step;
import dev.temples.solve.zones.ZoneState;
import java.util.List;
import java.util.Optional;

/**
 * Answers questions about one logic graph in which nothing reverts, from any state, whether or not a play reaches it.
 * Answers share their work, so ask one solver many times. Each method throws {@link Budget.Exhausted} if the budget ends
 * before the answer is known.
 */
public final class MonotoneSolver {
    /**
     * Legal actions after which no win is left.
     *
     * @param lostEarlier whether the budget ended before the fatal action was found; if not, it is the last
     */
    public record Loss(List<Action> play, boolean lostEarlier) {}

    private static final long STEPS_PER_CELL = 6;
    private static final int FEW_ITEMS = 8;

    final Search search;
    final Translation translation;
    private final WinSearch wins;

    /** A solver for the graph of this state, which it must {@link #covers cover}. */
    public MonotoneSolver(State start, Budget budget) {
        this(start, budget, true);
    }

    MonotoneSolver(State start, Budget budget, boolean guesses) {
        if (!covers(start.graph)) {
            throw new IllegalArgumentException("The graph has switches, triggers or a restart");
        }
        chargeForSpentItems(start.graph, budget);
        translation = new Translation(start);
        search = new Search(translation.zones, budget, guesses);
        wins = new WinSearch(search, translation.zones.zoneOf[start.place()]);
    }

    /** Whether the graph has no switch, no trigger and no restart. */
    public static boolean covers(LogicGraph graph) {
        return graph.switches.length == 0 && graph.triggers.length == 0 && graph.start.restart == null;
    }

    /** Whether some play from here wins. */
    public boolean canWin(State from) {
        MonotoneSolver solver = fitting(from);
        return solver.wins.winner(solver.translation.state(from)) != null;
    }

    /** Whether some play from here, perhaps the empty one, leaves no win. */
    public boolean canLose(State from) {
        MonotoneSolver solver = fitting(from);
        return DeadEndSearch.find(solver.search, solver.translation.state(from)) != null;
    }

    /** A play that wins, as short as the budget lets it be made. */
    public Optional<List<Action>> winningPlay(State from) {
        MonotoneSolver solver = fitting(from);
        ZoneState start = solver.translation.state(from);
        Explorer winner = solver.wins.winner(start);
        if (winner == null) {
            return Optional.empty();
        }
        List<Step> steps = RouteBuilder.play(start, from.place(), winner.trail());
        return Optional.of(solver.translation.actions(WinningPlay.shortened(start, steps, search.budget)));
    }

    /** A play that loses, as short as the budget lets it be made. The hero must be able to {@link #canWin win}. */
    public Optional<Loss> losingPlay(State from) {
        MonotoneSolver solver = fitting(from);
        ZoneState start = solver.translation.state(from);
        Explorer stuck = DeadEndSearch.find(solver.search, start);
        if (stuck == null) {
            return Optional.empty();
        }
        LosingPlay play = new LosingPlay(
                start, RouteBuilder.play(start, from.place(), stuck.trail()), solver.wins, search.budget);
        play.shorten();
        return Optional.of(new Loss(solver.translation.actions(play.steps()), !play.endsWithFatalMove()));
    }

    /** Tables by place and spent item are paid for before they are made, and sums of spent items must fit an int. */
    private static void chargeForSpentItems(LogicGraph graph, Budget budget) {
        budget.spend(
                STEPS_PER_CELL * (graph.places + graph.pickups.length) * Math.max(0, graph.spentItems - FEW_ITEMS));
        long most = 0;
        for (Pickup pickup : graph.pickups) {
            most += pickup.spent.length + (long) pickup.unlimited.length * (graph.locks.length + graph.pickups.length);
        }
        if (most > Integer.MAX_VALUE / 2) {
            throw new Budget.Exhausted();
        }
    }

    private MonotoneSolver fitting(State state) {
        return translation.fits(state) ? this : new MonotoneSolver(state, search.budget, search.guesses);
    }
}
