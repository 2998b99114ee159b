package dev.temples.solve.route;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.GraphPlay;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a play down until it stops as soon as its end is reached, and no action, round trip or thing brought can be left
 * out. If the budget ends first, the play is the best so far, and still ends as it should.
 */
public final class Shortener {
    /** Leaving things out is only for the reader's sake, so it may take this many steps whatever the budget. */
    private static final long MOST_STEPS = 15_000_000;

    /** Reordering mixes spare trips with the others, so a play is pruned first, unless that would take long. */
    private static final int SHORT_PLAY = 400;

    private final State start;
    private final Predicate<State> endsAsWanted;
    private final Budget budget;

    /** The shortest so far that stops in time, or else the play as it was given. */
    private GraphPlay best;
    /** How many actions the last reordering left. */
    private int reorderedLength = Integer.MAX_VALUE;

    private Shortener(State start, GraphPlay given, Predicate<State> endsAsWanted, Budget budget) {
        this.start = start;
        this.endsAsWanted = endsAsWanted;
        this.budget = budget;
        best = given;
    }

    /** Shortens a play after which no win is left. */
    public static GraphPlay loss(State start, GraphPlay play, Predicate<State> isLost, Budget budget) {
        return new Shortener(start, play, isLost, budget).run(true);
    }

    /** Shortens a play that wins. */
    public static GraphPlay win(State start, GraphPlay play, Budget budget) {
        return new Shortener(start, play, State::hasWon, budget).run(false);
    }

    private GraphPlay run(boolean loses) {
        long giveUpAt = budget.spent() + MOST_STEPS;
        try {
            GraphPlay play = best;
            if (loses && play.actions().size() <= SHORT_PLAY) {
                best = untilFatalAction(play);
                play = Objects.requireNonNullElse(shorter(giveUpAt - budget.spent()), best);
            }
            while (play != null) {
                best = loses ? reordered(untilFatalAction(play)) : play;
                play = shorter(giveUpAt - budget.spent());
            }
        } catch (Budget.Exhausted shortEnough) {
            // The best so far still ends as it should.
        }
        return best;
    }

    /** Another order may make more of it spare. A long play that has hardly changed since the last is not worth another. */
    private GraphPlay reordered(GraphPlay play) {
        int length = play.actions().size();
        if (reorderedLength - length < length / 100) {
            return play;
        }
        GraphPlay reordered = Reordering.of(start, play);
        reorderedLength = reordered.actions().size();
        return reordered;
    }

    /** What is lost stays lost, so the fatal action is found by halving. It is usually the last. */
    private GraphPlay untilFatalAction(GraphPlay play) {
        State first = start.with(play.brought());
        int lost = play.actions().size();
        // A hero can be lost from the start by what is brought, or to a question about loot.
        int winnable = -1;
        for (int back = 1; lost - winnable > 1; back = Math.min(2 * back, lost)) {
            int length = Math.max(lost - back, (winnable + lost) / 2);
            budget.spend(length);
            if (endsAsWanted.test(first.after(play.actions().subList(0, length)))) {
                lost = length;
            } else {
                winnable = length;
            }
        }
        return new GraphPlay(play.brought(), List.copyOf(play.actions().subList(0, lost)), true);
    }

    /** The best play less one thing brought, or else less some actions; null if these steps find nothing to leave out. */
    private @Nullable GraphPlay shorter(long steps) {
        Budget.Stretch allowance = budget.atMost(steps);
        try {
            Pruner pruner = new Pruner(start, best.actions(), endsAsWanted, budget);
            for (int i = 0; i < best.brought().size(); i++) {
                List<Integer> fewer = new ArrayList<>(best.brought());
                fewer.remove(i);
                if (pruner.holdsFrom(start.with(fewer), 0)) {
                    return new GraphPlay(fewer, pruner.prune(start.with(fewer)));
                }
            }
            List<Action> pruned = pruner.prune(start.with(best.brought()));
            return pruned.size() < best.actions().size() ? new GraphPlay(best.brought(), pruned) : null;
        } catch (Budget.Exhausted shortEnough) {
            return null;
        } finally {
            allowance.close();
        }
    }
}
