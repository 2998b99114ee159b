package dev.temples.solve.method;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.solve.budget.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a play down until it stops as soon as its end is reached, and no action, round trip or thing brought can be left
 * out. If the budget ends first, the play is the best so far, and still ends as it should.
 */
public final class Shortener {
    private static final int STEPS_PER_ACTION = 2;

    /** Leaving things out is only for the reader's sake, so it may take this many steps whatever the budget. */
    private static final long MOST_STEPS = 15_000_000;

    private final State start;
    /** Whether no win is left; null for a play that must win. */
    private final @Nullable Predicate<State> isLost;

    private final Budget budget;
    private List<Integer> brought;
    private List<Action> play;
    /** The shortest so far that stops in time, or else the play as it was given. */
    private Play best;

    private Shortener(State start, Play given, @Nullable Predicate<State> isLost, Budget budget) {
        this.start = start;
        this.isLost = isLost;
        this.budget = budget;
        brought = given.brought();
        play = given.actions();
        best = given;
    }

    /** Shortens a play after which no win is left. */
    public static Play loss(State start, Play play, Predicate<State> isLost, Budget budget) {
        return new Shortener(start, play, isLost, budget).run();
    }

    /** Shortens a play that wins. */
    public static Play win(State start, Play play, Budget budget) {
        return new Shortener(start, play, null, budget).run();
    }

    private Play run() {
        try {
            cutAfterFatalAction();
            if (!leaveOutAll()) {
                cutAfterFatalAction();
            }
        } catch (Budget.Exhausted shortEnough) {
            // The best so far still ends as it should.
        }
        return best;
    }

    /** False if it ran out of steps. */
    private boolean leaveOutAll() {
        Budget.Stretch allowance = budget.atMost(MOST_STEPS);
        try {
            while (leaveBehind() || deleteActions()) {
                cutAfterFatalAction();
            }
            return true;
        } catch (Budget.Exhausted shortEnough) {
            return false;
        } finally {
            allowance.close();
        }
    }

    /** What is lost stays lost, so the fatal action is found by halving. It is usually the last. */
    private void cutAfterFatalAction() {
        // A hero can be lost from the start by what is brought, or to a question about loot.
        int winnable = -1;
        for (int back = 1; isLost != null && play.size() - winnable > 1; back = Math.min(2 * back, play.size())) {
            int length = Math.max(play.size() - back, (winnable + play.size()) / 2);
            if (replay(start.with(brought), play.subList(0, length)) != null) {
                play = List.copyOf(play.subList(0, length));
            } else {
                winnable = length;
            }
        }
        best = new Play(brought, play, true);
    }

    private boolean leaveBehind() {
        for (int i = 0; i < brought.size(); i++) {
            List<Integer> fewer = new ArrayList<>(brought);
            fewer.remove(i);
            List<Action> made = replay(start.with(fewer), play);
            if (made != null) {
                brought = fewer;
                play = made;
                return true;
            }
        }
        return false;
    }

    /**
     * One pass that tries at each moment to leave out all up to the next restart, then each round trip, longest first,
     * then one action. An action that leaves the hero in place is a round trip too.
     */
    private boolean deleteActions() {
        List<Action> actions = new ArrayList<>(play);
        int[] places = new int[actions.size() + 1];
        int[] previousVisit = new int[places.length];
        int[] lastVisit = new int[start.graph.places];
        places[0] = start.place();
        for (int moment = 1; moment < places.length; moment++) {
            places[moment] = start.graph.placeAfter(places[moment - 1], actions.get(moment - 1));
            previousVisit[moment] = lastVisit[places[moment]];
            lastVisit[places[moment]] = moment;
        }
        int[] nextRestart = new int[places.length];
        for (int moment = actions.size() - 1; moment >= 0; moment--) {
            nextRestart[moment] = actions.get(moment).kind() == Action.Kind.RESTART ? moment : nextRestart[moment + 1];
        }
        List<Action> kept = new ArrayList<>();
        State state = start.with(brought);
        for (int moment = 0; moment < actions.size(); ) {
            int resume = nextRestart[moment];
            if (resume <= moment || !resumesAt(resume, kept, state, actions)) {
                resume = lastVisit[state.place()];
                while (resume > moment && !resumesAt(resume, kept, state, actions)) {
                    resume = previousVisit[resume];
                }
            }
            if (resume > moment) {
                moment = resume;
            } else if (places[moment + 1] != state.place() && resumesAt(moment + 1, kept, state, actions)) {
                moment++;
            } else {
                kept.add(actions.get(moment));
                state = state.after(actions.get(moment++));
            }
        }
        return play.size() < actions.size();
    }

    /** If the kept actions, which lead to this state, and those from a later moment end as wanted, they are the play. */
    private boolean resumesAt(int moment, List<Action> kept, State state, List<Action> actions) {
        List<Action> rest = actions.subList(moment, actions.size());
        List<Action> made = replay(state, rest);
        if (made == null) {
            return false;
        }
        Collections.copy(rest, made);
        play = new ArrayList<>(kept);
        play.addAll(made);
        return true;
    }

    /** The actions as they are made from a state; null if one cannot be, or if they do not end as wanted. */
    private @Nullable List<Action> replay(State from, List<Action> actions) {
        List<Action> made = new ArrayList<>();
        State state = from;
        for (Action action : actions) {
            budget.spend(STEPS_PER_ACTION);
            Action legal = state.allows(action) ? action : anotherWay(state, action);
            if (legal == null) {
                return null;
            }
            made.add(legal);
            state = state.after(legal);
        }
        return (isLost == null ? state.hasWon() : isLost.test(state)) ? made : null;
    }

    /** A play is shown by where each step leads, so any open way to that place does as well. */
    private @Nullable Action anotherWay(State state, Action action) {
        if (action.kind() != Action.Kind.GO) {
            return null;
        }
        Way[] ways = state.graph.ways;
        int[] exits = state.graph.waysFrom(state.place());
        budget.spend(exits.length);
        for (int exit : exits) {
            if (ways[exit].to == ways[action.index()].to && state.allows(Action.go(exit))) {
                return Action.go(exit);
            }
        }
        return null;
    }
}
