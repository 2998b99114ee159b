package dev.temples.solve.route;

import dev.temples.solve.budget.Budget;
import dev.temples.solve.zones.Step;
import dev.temples.solve.zones.ZoneState;
import java.util.List;
import java.util.function.Predicate;

/** Cuts a play that wins down to one that has nothing to spare. */
public final class WinningPlay implements Predicate<ZoneState> {
    private WinningPlay() {}

    /** If the budget ends, the play is the best so far, and still wins. */
    public static List<Step> shortened(ZoneState start, List<Step> toWin, Budget budget) {
        List<Step> steps = toWin;
        try {
            for (int before = Integer.MAX_VALUE; !steps.isEmpty() && steps.size() < before; ) {
                before = steps.size();
                steps = PlayPruner.prune(start, steps, new WinningPlay(), budget);
            }
            return steps;
        } catch (Budget.Exhausted stillWins) {
            return steps;
        }
    }

    @Override
    public boolean test(ZoneState state) {
        return state.hasWon();
    }
}
