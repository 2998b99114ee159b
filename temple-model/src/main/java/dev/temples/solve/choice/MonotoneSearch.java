package dev.temples.solve.choice;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Loss;
import dev.temples.solve.method.Method;
import dev.temples.solve.monotone.MonotoneSolver;
import java.util.List;
import java.util.Optional;

/** The method for a graph in which nothing reverts and nothing is optional. */
final class MonotoneSearch implements Method {
    private final State start;
    private final MonotoneSolver solver;

    MonotoneSearch(State start, Budget budget) {
        this.start = start;
        solver = new MonotoneSolver(start, budget);
    }

    @Override
    public boolean canWin() {
        return solver.canWin(start);
    }

    @Override
    public boolean canLose() {
        return solver.canLose(start);
    }

    @Override
    public Optional<Loss> losingPlay() {
        Optional<MonotoneSolver.Loss> loss = solver.losingPlay(start);
        return loss.isEmpty()
                ? Optional.empty()
                : Optional.of(new Loss(List.of(), loss.get().play(), loss.get().lostEarlier()));
    }

    @Override
    public Optional<List<Action>> winningPlay() {
        return solver.winningPlay(start);
    }
}
