package dev.temples.solve.route;

import dev.temples.solve.budget.Budget;
import dev.temples.solve.zones.Step;
import dev.temples.solve.zones.ZoneState;
import java.util.List;

/** Cuts a play that wins down to one that has nothing to spare. */
public final class WinningPlay {
    private WinningPlay() {}

    /** If the budget ends, the play is the best so far, and still wins. */
    public static List<Step> shortened(ZoneState start, List<Step> toWin, Budget budget) {
        List<Step> steps = toWin;
        try {
            for (int before = Integer.MAX_VALUE; !steps.isEmpty() && steps.size() < before; ) {
                before = steps.size();
                steps = PlayPruner.prune(start, steps, ZoneState::hasWon, budget);
            }
            return steps;
        } catch (Budget.Exhausted stillWins) {
            return steps;
        }
    }
}
