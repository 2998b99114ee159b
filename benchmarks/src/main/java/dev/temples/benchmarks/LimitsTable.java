package dev.temples.benchmarks;

import dev.temples.model.Temple;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;

/**
 * Shows where {@code undecided} begins. For each seed it solves the temple with the fewest keys and Bombs that are not
 * proved too few, and with one fewer: the two that are hardest to tell apart.
 */
final class LimitsTable {
    private LimitsTable() {}

    static void print() {
        Table.header("Shape", "Locks", "Temples", "Undecided", "Median ms", "Slowest ms", "Most steps");
        for (int locks : List.of(30, 40, 80)) {
            row("dense 9x9", locks, 200, seed -> Drafts.dense(locks, seed));
        }
        family(Family.TREE, 2000, 3);
        family(Family.TOWER, 2000, 3);
        family(Family.LOOPS, 200, 20);
        family(Family.LOOPS, 800, 5);
        family(Family.LOOPS, 1600, 2);
        family(Family.LOOPS, 2400, 2);
        family(Family.MIXED, 40, 50);
        family(Family.MIXED, 100, 20);
        family(Family.MIXED, 200, 10);
    }

    private static void family(Family family, int locks, int seeds) {
        row(family.name().toLowerCase(Locale.ROOT), locks, seeds, seed -> Drafts.of(family, locks, seed));
    }

    private static void row(String shape, int locks, int seeds, LongFunction<Draft> drafts) {
        List<Double> millis = new ArrayList<>();
        int undecided = 0;
        long steps = 0;
        for (long seed = 1; seed <= seeds; seed++) {
            Draft draft = drafts.apply(seed);
            int enough = draft.enough();
            for (int count : List.of(enough, Math.max(0, enough - 1))) {
                Temple temple = draft.with(count);
                long start = System.nanoTime();
                Solution solution = Solver.solve(temple);
                millis.add((System.nanoTime() - start) / 1e6);
                undecided += solution.verdict() == Verdict.UNDECIDED ? 1 : 0;
                steps = Math.max(steps, solution.steps());
            }
        }
        Table.row(
                shape, locks, millis.size(), undecided, Table.median(millis), Collections.max(millis), (double) steps);
    }
}
