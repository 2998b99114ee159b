package dev.temples.solve;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Cuts a play that ends in a dead end down to one that ends with the fatal move and has nothing to spare. */
final class LosingPlay implements Predicate<Situation> {
    private final Situation start;
    private final WinSearch wins;
    private final KnownWins knownWins;
    private final Budget budget;
    private List<Step> steps;
    private boolean endsWithFatalMove;

    /** A win must be possible from the start. If the budget ends, the play is the best so far, and still loses. */
    LosingPlay(Situation start, List<Step> toDeadEnd, WinSearch wins, Budget budget) {
        this.start = start;
        this.wins = wins;
        this.budget = budget;
        knownWins = new KnownWins(budget);
        steps = toDeadEnd;
    }

    void shorten() {
        while (true) {
            cutAfterFatalMove();
            List<Step> pruned = Pruner.prune(start, steps, this, budget);
            if (pruned.size() == steps.size()) {
                return;
            }
            steps = pruned;
            endsWithFatalMove = false;
        }
    }

    List<Step> steps() {
        return steps;
    }

    boolean endsWithFatalMove() {
        return endsWithFatalMove;
    }

    /** Whether the temple is lost. */
    @Override
    public boolean test(Situation situation) {
        if (knownWins.anyWinsFrom(situation)) {
            return false;
        }
        Optional<Explorer> winner = wins.winner(situation);
        if (winner.isPresent()) {
            knownWins.add(situation, winner.get());
        }
        return winner.isEmpty();
    }

    /** What is lost stays lost, so the fatal move can be found by halving. It is usually near the end. */
    private void cutAfterFatalMove() {
        int winnable = 0;
        for (int back = 1; steps.size() - winnable > 1; back *= 2) {
            int length = Math.max(steps.size() - back, (winnable + steps.size()) / 2);
            Situation situation = new Situation(start);
            budget.spend(length);
            for (Step step : steps.subList(0, length)) {
                situation.apply(step);
            }
            if (test(situation)) {
                steps = List.copyOf(steps.subList(0, length));
            } else {
                winnable = length;
            }
            back = Math.min(back, steps.size());
        }
        endsWithFatalMove = true;
    }
}
