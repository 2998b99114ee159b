package dev.temples.solve.monotone;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.deadend.DeadEndSearch;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.win.WinSearch;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.Trail;
import dev.temples.solve.zones.ZoneSearch;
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

    private static final long STEPS_PER_CELL = 6;
    private static final int FEW_ITEMS = 8;

    final ZoneSearch search;
    final Translation translation;
    private final WinSearch wins;
    private final State start;
    private final KnownWins knownWins;

    /** From where a win was last asked for, and who won if it was searched for. */
    private @Nullable State asked;

    private @Nullable Explorer winner;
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
        search = new ZoneSearch(translation.zones, budget, guesses);
        knownWins = new KnownWins(search);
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
        if (!translation.fits(from)) {
            return fitting(from).canWin(from);
        }
        // Most solvers are asked once, so a route is made only when the next question comes.
        if (winner != null && asked != null && search.guesses) {
            knownWins.add(translation.state(asked), winner.trail());
        }
        asked = from;
        winner = null;
        ZoneState at = translation.state(from);
        if (knownWins.anyWinsFrom(at)) {
            return true;
        }
        winner = wins.winner(at);
        return winner != null;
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
    public GraphPlay win() {
        State from = Objects.requireNonNull(asked);
        return play(from, winner != null ? winner : wins.winner(translation.state(from)));
    }

    @Override
    public GraphPlay loss() {
        return play(start, stuck);
    }

    private GraphPlay play(State from, @Nullable Explorer end) {
        Trail trail = Objects.requireNonNull(end).trail();
        return new GraphPlay(
                List.of(), translation.actions(RouteBuilder.play(translation.state(from), from.place(), trail)));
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
