package dev.temples.solve.route;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Playback;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Deletes from a play each action and round trip without which it stays legal and ends as wanted. A play is shown by where
 * each step leads, so any open way to that place does for a barred one.
 */
final class Pruner {
    private final LogicGraph graph;
    private final List<Action> play;
    private final Predicate<State> endsAsWanted;
    private final Budget budget;

    /** The place before each action, and after the last. */
    private final int[] places;

    /** For each moment, the one before it in the same place, and for each place its last moment. */
    private final int[] previousVisit;

    private final int[] lastVisit;

    /** For each moment, the next restart, or 0 if none is left. */
    private final int[] nextRestart;

    /** For each moment, the next action that something could bar, or of which something comes. */
    private final int[] nextThatMatters;

    /** For each moment and spent item, no more than the rest of the play needs in hand to pay its way. */
    private final int[][] needed;

    Pruner(State start, List<Action> play, Predicate<State> endsAsWanted, Budget budget) {
        graph = start.graph;
        this.play = play;
        this.endsAsWanted = endsAsWanted;
        this.budget = budget;
        int length = play.size();
        places = new int[length + 1];
        previousVisit = new int[length + 1];
        lastVisit = new int[graph.places];
        places[0] = start.place();
        for (int moment = 1; moment <= length; moment++) {
            places[moment] = graph.placeAfter(places[moment - 1], play.get(moment - 1));
            previousVisit[moment] = lastVisit[places[moment]];
            lastVisit[places[moment]] = moment;
        }
        nextRestart = new int[length + 1];
        nextThatMatters = new int[length + 1];
        nextThatMatters[length] = length;
        needed = new int[length + 1][];
        needed[length] = new int[graph.spentItems];
        for (int moment = length - 1; moment >= 0; moment--) {
            Action action = play.get(moment);
            boolean isWalk = action.kind() == Action.Kind.GO
                    && graph.ways[action.index()].isPlain()
                    && graph.goalsAt(places[moment]).length == 0;
            nextRestart[moment] = action.kind() == Action.Kind.RESTART ? moment : nextRestart[moment + 1];
            nextThatMatters[moment] = isWalk ? nextThatMatters[moment + 1] : moment;
            needed[moment] = isWalk ? needed[moment + 1] : neededBefore(action, needed[moment + 1]);
        }
        budget.spend(length);
    }

    /** It counts an automatic pickup at every visit, since a deletion may move the first. So it errs low. */
    private int[] neededBefore(Action action, int[] after) {
        int[] before = after.clone();
        for (Effect effect : graph.allEffectsOf(action)) {
            if (effect.isTake()) {
                Pickup pickup = graph.pickups[effect.subject];
                for (int i = 0; i < pickup.spent.length; i++) {
                    before[pickup.spent[i]] = Math.max(0, before[pickup.spent[i]] - pickup.spentAmounts[i]);
                }
                for (int item : pickup.unlimited) {
                    before[item] = 0;
                }
            }
        }
        int cost = graph.costOf(action);
        if (cost != LogicGraph.FREE) {
            before[cost] += Math.min(graph.priceOf(action), State.UNLIMITED - before[cost]);
        }
        return before;
    }

    /** One pass, from a state from which the whole play holds. What is left when the budget ends is kept. */
    List<Action> prune(State start) {
        List<Action> kept = new ArrayList<>();
        State state = start;
        for (int moment = 0; moment < play.size(); ) {
            int resume = resumption(state, moment, kept);
            if (resume == moment) {
                Action action = play.get(resume++);
                action = state.allows(action) ? action : Objects.requireNonNull(new Playback(state).make(action));
                kept.add(action);
                state = state.after(action);
            }
            moment = resume;
        }
        return kept;
    }

    /**
     * The moment at which the play can go on instead: its next restart, the end of the longest round trip, or the next
     * moment. An action that leaves the hero in place is a round trip too.
     */
    private int resumption(State state, int moment, List<Action> kept) {
        if (budget.isUsedUp()) {
            return moment;
        }
        try {
            if (nextRestart[moment] > moment && holdsFrom(state, nextRestart[moment])) {
                return nextRestart[moment];
            }
            Action last = kept.isEmpty() ? null : kept.get(kept.size() - 1);
            int cameFrom = last != null && onlyMoves(last) ? graph.ways[last.index()].from : -1;
            for (int resume = lastVisit[state.place()]; resume > moment; resume = previousVisit[resume]) {
                if (!widerTripWasTried(cameFrom, resume) && holdsFrom(state, resume)) {
                    return resume;
                }
            }
            return places[moment + 1] != state.place() && holdsFrom(state, moment + 1) ? moment + 1 : moment;
        } catch (Budget.Exhausted shortEnough) {
            return moment;
        }
    }

    /** A round trip between a step out and the step back can go only if it can go with them, unless they have effects. */
    private boolean widerTripWasTried(int cameFrom, int resume) {
        return resume < play.size() && places[resume + 1] == cameFrom && onlyMoves(play.get(resume));
    }

    private boolean onlyMoves(Action action) {
        return action.kind() == Action.Kind.GO && graph.ways[action.index()].effects.length == 0;
    }

    /** Whether the actions from a moment on can be made from a state, and then end as wanted. */
    boolean holdsFrom(State state, int resume) {
        budget.spend(1);
        if (!mayGoOn(state, resume)) {
            return false;
        }
        Playback playback = new Playback(state);
        for (int moment = resume; moment < play.size(); ) {
            budget.spend(1);
            if (nextThatMatters[moment] > moment && playback.place() == places[moment]) {
                moment = nextThatMatters[moment];
                playback.skipTo(places[moment]);
            } else if (playback.make(play.get(moment++)) == null) {
                return false;
            }
        }
        return endsAsWanted.test(playback.now());
    }

    /** Most deletions fail for want of a way or of a key, which is soon seen. */
    private boolean mayGoOn(State state, int resume) {
        boolean may = resume == play.size()
                || places[resume] == state.place()
                || play.get(resume).kind() != Action.Kind.GO;
        for (int way : graph.waysFrom(state.place())) {
            may = may || graph.ways[way].to == places[resume + 1];
        }
        for (int item = 0; may && item < graph.spentItems; item++) {
            may = state.spent(item) >= needed[resume][item];
        }
        return may;
    }
}
