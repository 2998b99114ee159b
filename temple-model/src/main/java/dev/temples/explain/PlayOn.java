package dev.temples.explain;

import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.State;
import dev.temples.logic.Zones;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Plays a lost temple on until a {@link ReachBound} shows that it is lost. The bound lets one key open both of two doors,
 * and playing on spends it on one. The hero always does what puts the least out of reach, so that no fault of this play
 * hides the first.
 */
final class PlayOn {
    /** What is wanted where it is no pickup. */
    static final int WIN = -1;

    private static final long MOST_STEPS = 15_000_000L;
    private static final int MOST_STATES_A_WALK = 5_000;
    private static final int MOST_REFILLS = 1_000;

    /** What looking at a state costs, in steps like the solver's. */
    private static final int STEPS_A_STATE = 60;

    private final ReachBound first;
    private final int wanted;
    private final LogicGraph graph;
    private long steps;

    PlayOn(ReachBound first, int wanted) {
        this.first = first;
        this.wanted = wanted;
        graph = first.start.graph;
    }

    long steps() {
        return steps;
    }

    /** A bound with no hope; empty if nothing is left to do and there is still some, or the temple is too large. */
    Optional<ReachBound> untilStuck() {
        ReachBound now = first;
        Zones zones = Zones.of(graph);
        while (now != null && (wanted == WIN ? now.mayWin() : now.taken.get(wanted))) {
            State gathered = gathered(now.start, zones);
            now = steps > MOST_STEPS ? null : gathered.equals(now.start) ? afterBestMove(now) : bound(gathered);
        }
        return Optional.ofNullable(now);
    }

    private ReachBound bound(State state) {
        ReachBound bound = first.from(state);
        steps += bound.steps();
        return bound;
    }

    /** After taking all in the hero's zone that costs nothing, sets nothing and is not spilt. */
    private State gathered(State start, Zones zones) {
        State state = start;
        for (int index = 0; index < graph.pickups.length; index++) {
            Pickup pickup = graph.pickups[index];
            boolean isFree = pickup.cost == LogicGraph.FREE
                    && pickup.effects.length == 0
                    && Arrays.stream(pickup.places).anyMatch(place -> zones.of(place) == zones.of(start.place()));
            for (int i = 0;
                    isFree
                            && i < MOST_REFILLS
                            && !state.isTaken(index)
                            && state.holds(pickup.needs)
                            && fits(state, pickup);
                    i++) {
                state = state.after(Action.take(index));
                steps += STEPS_A_STATE;
            }
        }
        return state;
    }

    private boolean fits(State state, Pickup pickup) {
        for (int item : pickup.spent) {
            if ((long) state.spent(item) + (pickup.refills ? 1 : pickup.spentAmount(item)) > graph.stocks[item].max) {
                return false;
            }
        }
        return !pickup.refills || pickup.spent.length > 0;
    }

    /** After walking to one more thing to take or open; null if there is none. */
    private @Nullable ReachBound afterBestMove(ReachBound now) {
        ReachBound best = null;
        Set<Action> tried = new HashSet<>();
        Set<State> seen = new HashSet<>(List.of(now.start));
        Deque<State> pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty() && seen.size() < MOST_STATES_A_WALK && steps <= MOST_STEPS) {
            State state = pending.remove();
            for (Action action : state.actions()) {
                State next = state.after(action);
                steps += STEPS_A_STATE;
                if (action.kind() == Action.Kind.WASTE || first.avoids(graph.effectsOf(action)) || next.isOver()) {
                    continue;
                }
                boolean isProgress = action.kind() == Action.Kind.OPEN
                        || (action.kind() == Action.Kind.TAKE && !graph.pickups[action.index()].refills)
                        || now.takesSomething(graph.effectsOf(action));
                if (!isProgress && seen.add(next)) {
                    pending.add(next);
                } else if (isProgress && tried.add(action)) {
                    ReachBound after = bound(next);
                    if (after.size() >= now.size()) {
                        return after;
                    }
                    best = best == null || after.size() > best.size() ? after : best;
                }
            }
        }
        return best;
    }
}
