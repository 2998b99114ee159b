package dev.temples.solve.monotone;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.deadend.DeadEndSearch;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Play;
import dev.temples.solve.method.Question;
import dev.temples.solve.route.LosingPlay;
import dev.temples.solve.route.RouteBuilder;
import dev.temples.solve.route.WinningPlay;
import dev.temples.solve.win.WinSearch;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.Search;
import dev.temples.solve.zones.Step;
import dev.temples.solve.zones.ZoneState;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about one logic graph in which nothing reverts, from any state, whether or not a play reaches it.
 * Answers share their work, so ask one solver many times.
 */
public final class MonotoneSolver implements Method {
    /** Shortening a play may take this many steps, whatever the budget. */
    private static final long SHORTENING_STEPS = 200_000_000;

    private static final long STEPS_PER_CELL = 6;
    private static final int FEW_ITEMS = 8;

    final Search search;
    final Translation translation;
    private final WinSearch wins;
    private final State start;
    /** Who last won, and from where. */
    private @Nullable Explorer winner;

    private @Nullable State wonFrom;
    private @Nullable Explorer stuck;

    /** A solver for the graph of this state, which it must {@link #covers cover}. */
    public MonotoneSolver(State start, Budget budget) {
        this(start, budget, true);
    }

    /** For a graph whose places stand for others, with what tells the budget which. */
    public MonotoneSolver(State start, Budget budget, IntConsumer worksOn) {
        this(start, budget);
        search.worksOn = worksOn;
    }

    MonotoneSolver(State start, Budget budget, boolean guesses) {
        if (!covers(Question.from(start))) {
            throw new IllegalArgumentException("The graph has switches, triggers or a restart");
        }
        chargeForSpentItems(start.graph, budget);
        this.start = start;
        translation = new Translation(start);
        search = new Search(translation.zones, budget, guesses);
        wins = new WinSearch(search, translation.zones.zoneOf[start.place()]);
    }

    /** Whether a basic question has no switch, no trigger, no restart and nothing optional. */
    public static boolean covers(Question question) {
        LogicGraph graph = question.graph;
        return graph.switches.length + graph.triggers.length + graph.start.restarts.length + question.optional.length
                == 0;
    }

    @Override
    public boolean canWin(State from) {
        MonotoneSolver solver = fitting(from);
        solver.winner = solver.wins.winner(solver.translation.state(from));
        solver.wonFrom = from;
        return solver.winner != null;
    }

    @Override
    public boolean canLose() {
        stuck = DeadEndSearch.find(search, translation.state(start));
        return stuck != null;
    }

    /** Whether some play from here, perhaps the empty one, leaves no win. */
    boolean canLose(State from) {
        MonotoneSolver solver = fitting(from);
        return DeadEndSearch.find(solver.search, solver.translation.state(from)) != null;
    }

    /** It begins where {@link #canWin} was last asked, which for an unfolded graph lies after the start. */
    @Override
    public Play win() {
        State from = Objects.requireNonNull(wonFrom);
        ZoneState at = translation.state(from);
        List<Step> steps = RouteBuilder.play(
                at, from.place(), Objects.requireNonNull(winner).trail());
        Budget.Stretch allowance = search.budget.atMost(SHORTENING_STEPS);
        steps = WinningPlay.shortened(at, steps, search.budget);
        allowance.close();
        return new Play(List.of(), translation.actions(steps), true);
    }

    @Override
    public Play loss() {
        ZoneState at = translation.state(start);
        LosingPlay play = new LosingPlay(
                at,
                RouteBuilder.play(
                        at, start.place(), Objects.requireNonNull(stuck).trail()),
                wins,
                search.budget);
        Budget.Stretch allowance = search.budget.atMost(SHORTENING_STEPS);
        play.shorten();
        allowance.close();
        return new Play(List.of(), translation.actions(play.steps()), play.endsWithFatalMove());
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
