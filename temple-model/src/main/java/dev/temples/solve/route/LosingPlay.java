package dev.temples.solve.route;

import dev.temples.solve.budget.Budget;
import dev.temples.solve.win.WinSearch;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.Step;
import dev.temples.solve.zones.ZoneState;
import java.util.List;

/** Cuts a play that ends in a dead end down to one that ends with the fatal move and has nothing to spare. */
public final class LosingPlay {
    private final ZoneState start;
    private final WinSearch wins;
    private final KnownWins knownWins;
    private final Budget budget;
    private List<Step> steps;
    private boolean endsWithFatalMove;

    /** A win must be possible from the start. If the budget ends, the play is the best so far, and still loses. */
    public LosingPlay(ZoneState start, List<Step> toDeadEnd, WinSearch wins, Budget budget) {
        this.start = start;
        this.wins = wins;
        this.budget = budget;
        knownWins = new KnownWins(budget);
        steps = toDeadEnd;
    }

    public void shorten() {
        try {
            while (true) {
                cutAfterFatalMove();
                List<Step> pruned = PlayPruner.prune(start, steps, this::isLost, budget);
                if (pruned.size() == steps.size()) {
                    return;
                }
                steps = pruned;
                endsWithFatalMove = false;
            }
        } catch (Budget.Exhausted stillLoses) {
            // The best play so far stands.
        }
    }

    public List<Step> steps() {
        return steps;
    }

    public boolean endsWithFatalMove() {
        return endsWithFatalMove;
    }

    private boolean isLost(ZoneState state) {
        if (knownWins.anyWinsFrom(state)) {
            return false;
        }
        Explorer winner = wins.winner(state);
        if (winner != null) {
            knownWins.add(state, winner);
        }
        return winner == null;
    }

    /** What is lost stays lost, so the fatal move can be found by halving. It is usually near the end. */
    private void cutAfterFatalMove() {
        int winnable = 0;
        for (int back = 1; steps.size() - winnable > 1; back *= 2) {
            int length = Math.max(steps.size() - back, (winnable + steps.size()) / 2);
            ZoneState state = new ZoneState(start);
            budget.spend(length);
            for (Step step : steps.subList(0, length)) {
                state.apply(step);
            }
            if (isLost(state)) {
                steps = List.copyOf(steps.subList(0, length));
            } else {
                winnable = length;
            }
            back = Math.min(back, steps.size());
        }
        endsWithFatalMove = true;
    }
}
