package dev.temples.solve.method;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a play down until it stops as soon as its end is reached, and no action, round trip or thing brought can be left
 * out. If the budget ends first, the play is the best so far, and still ends as it should.
 */
public final class Shortener {
    private static final int STEPS_PER_ACTION = 2;

    private final State start;
    /** Whether no win is left; null for a play that must win. */
    private final @Nullable Predicate<State> isLost;

    private final Budget budget;
    private List<Integer> brought;
    private List<Action> play;
    private boolean stopsInTime;

    private Shortener(
            State start, List<Integer> brought, List<Action> play, @Nullable Predicate<State> isLost, Budget budget) {
        this.start = start;
        this.brought = brought;
        this.play = play;
        this.isLost = isLost;
        this.budget = budget;
    }

    /** Shortens a play after which no win is left, from a start that has one. */
    public static Loss loss(
            State start, List<Integer> brought, List<Action> play, Predicate<State> isLost, Budget budget) {
        Shortener shortener = new Shortener(start, brought, play, isLost, budget);
        shortener.run();
        return new Loss(shortener.brought, shortener.play, !shortener.stopsInTime);
    }

    /** Shortens a play that wins. */
    public static List<Action> win(State start, List<Action> play, Budget budget) {
        Shortener shortener = new Shortener(start, List.of(), play, null, budget);
        shortener.run();
        return shortener.play;
    }

    private void run() {
        try {
            for (boolean changed = true; changed; ) {
                cutAfterFatalAction();
                changed = leaveBehind() || deleteRoundTrips();
            }
        } catch (Budget.Exhausted shortEnough) {
            // The fields hold the last play that was seen to end as it should.
        }
    }

    /** What is lost stays lost, so the fatal action is found by halving. It is usually the last. */
    private void cutAfterFatalAction() {
        int winnable = 0;
        for (int back = 1; isLost != null && play.size() - winnable > 1; back = Math.min(2 * back, play.size())) {
            int length = Math.max(play.size() - back, (winnable + play.size()) / 2);
            if (endsAsWanted(start.with(brought), play.subList(0, length))) {
                play = List.copyOf(play.subList(0, length));
            } else {
                winnable = length;
            }
        }
        stopsInTime = true;
    }

    private boolean leaveBehind() {
        for (int i = 0; i < brought.size(); i++) {
            List<Integer> fewer = new ArrayList<>(brought);
            fewer.remove(i);
            if (endsAsWanted(start.with(fewer), play)) {
                brought = fewer;
                stopsInTime = false;
                return true;
            }
        }
        return false;
    }

    /** One pass, longest trip first. An action that leaves the hero in place is a round trip too. */
    private boolean deleteRoundTrips() {
        List<Action> before = play;
        int[] places = new int[before.size() + 1];
        int[] previousVisit = new int[places.length];
        int[] lastVisit = new int[start.graph.places];
        places[0] = start.place();
        for (int moment = 1; moment < places.length; moment++) {
            places[moment] = start.graph.placeAfter(places[moment - 1], before.get(moment - 1));
            previousVisit[moment] = lastVisit[places[moment]];
            lastVisit[places[moment]] = moment;
        }
        List<Action> kept = new ArrayList<>();
        State state = start.with(brought);
        for (int moment = 0; moment < before.size(); ) {
            int resume = lastVisit[places[moment]];
            while (resume > moment && !endsAsWanted(state, before.subList(resume, before.size()))) {
                resume = previousVisit[resume];
            }
            if (resume > moment) {
                moment = resume;
                play = new ArrayList<>(kept);
                play.addAll(before.subList(moment, before.size()));
                stopsInTime = false;
            } else {
                kept.add(before.get(moment));
                state = state.after(before.get(moment++));
            }
        }
        return play.size() < before.size();
    }

    private boolean endsAsWanted(State from, List<Action> actions) {
        State state = from;
        for (Action action : actions) {
            budget.spend(STEPS_PER_ACTION);
            if (!state.allows(action)) {
                return false;
            }
            state = state.after(action);
        }
        return isLost == null ? state.hasWon() : isLost.test(state);
    }
}
