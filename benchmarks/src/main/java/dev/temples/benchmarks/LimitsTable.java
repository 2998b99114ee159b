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
 * Shows where {@code undecided} begins. A shape that is drafted is solved with the fewest keys and Bombs that are not
 * proved too few, and with one fewer: the two that are hardest to tell apart.
 */
final class LimitsTable {
    private static final int SWITCHED_DOORS = 60;

    private LimitsTable() {}

    static void print() {
        Table.header("Shape", "Locks", "Temples", "Finishable", "Undecided", "Median ms", "Slowest ms", "Most steps");
        for (int locks : List.of(30, 40, 80)) {
            row("dense 9x9", locks, 200, seed -> edge(Drafts.dense(locks, seed)));
        }
        for (int locks : List.of(16, 20, 24, 32, 40)) {
            row("knot", locks, 4_000, seed -> List.of(Knots.of(locks, seed)));
        }
        family(Family.TREE, 2000, 3);
        family(Family.TOWER, 2000, 3);
        family(Family.LOOPS, 200, 20);
        family(Family.LOOPS, 800, 5);
        family(Family.LOOPS, 1200, 2);
        family(Family.LOOPS, 1600, 2);
        family(Family.MIXED, 40, 50);
        family(Family.MIXED, 100, 20);
        family(Family.MIXED, 200, 10);
        for (int locks : List.of(0, 8, 30)) {
            row("60 items", locks, 50, seed -> List.of(ItemChains.of(250, 60, locks, 0, seed)));
        }
        row("200 items", 50, 10, seed -> List.of(ItemChains.of(1_000, 200, 50, 0, seed)));
        row("20 items, 4 colours", 40, 50, seed -> List.of(ItemChains.of(250, 20, 40, 4, seed)));
        row("30 items, 3 colours", 200, 10, seed -> List.of(ItemChains.of(600, 30, 200, 3, seed)));
        for (int rooms : List.of(2_000, 20_000)) {
            row(
                    "corridor",
                    rooms / 2,
                    3,
                    keys -> List.of(Corridors.of(rooms, (int) keys, false), Corridors.of(rooms, (int) keys, true)));
        }
        for (SwitchedDoors.Kind kind : List.of(SwitchedDoors.Kind.LEVERS, SwitchedDoors.Kind.CRYSTALS)) {
            row(kind.name().toLowerCase(Locale.ROOT), 200, 9, seed -> switched(kind, seed));
        }
        for (int locks : List.of(20, 40, 80, 200)) {
            row("one crystal", locks, 9, seed -> oneCrystal(locks, seed));
        }
        for (int side : List.of(12, 14, 16, 18)) {
            int locks = 4 * side - 26;
            row(
                    "full floor, " + (side - 4) + " switches",
                    locks,
                    side <= 14 ? 50 : 10,
                    seed -> List.of(Floors.of(side, locks, side - 4, seed)));
        }
        for (Worlds.Kind kind : Worlds.Kind.values()) {
            String shape = "world, " + kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
            for (int dungeons : kind == Worlds.Kind.CHECKPOINTS ? List.of(4, 8) : List.of(8)) {
                row(shape, dungeons * Worlds.LOCKS_A_DUNGEON, 10, seed -> List.of(Worlds.of(kind, dungeons, seed)));
            }
        }
    }

    private static void family(Family family, int locks, int seeds) {
        row(family.name().toLowerCase(Locale.ROOT), locks, seeds, seed -> edge(Drafts.of(family, locks, seed)));
    }

    private static List<Temple> edge(Draft draft) {
        int enough = draft.enough();
        return List.of(draft.with(enough), draft.with(Math.max(0, enough - 1)));
    }

    /** Trees, loops and towers in turn. */
    private static List<Temple> edge(int locks, long seed) {
        return edge(Drafts.of(List.of(Family.TREE, Family.LOOPS, Family.TOWER).get((int) (seed % 3)), locks, seed));
    }

    private static List<Temple> oneCrystal(int locks, long seed) {
        return edge(locks, seed).stream()
                .map(base -> SwitchedDoors.of(
                        base, SwitchedDoors.Kind.ONE_CRYSTAL, locks * 3 / 10, SwitchedDoors.Pen.NONE, seed))
                .toList();
    }

    /** With each kind of pen. */
    private static List<Temple> switched(SwitchedDoors.Kind kind, long seed) {
        List<Temple> temples = new ArrayList<>();
        for (Temple base : edge(200, seed)) {
            for (SwitchedDoors.Pen pen : SwitchedDoors.Pen.values()) {
                temples.add(SwitchedDoors.of(base, kind, SWITCHED_DOORS, pen, seed));
            }
        }
        return temples;
    }

    private static void row(String shape, int locks, int seeds, LongFunction<List<Temple>> temples) {
        List<Double> millis = new ArrayList<>();
        List<Verdict> verdicts = new ArrayList<>();
        long steps = 0;
        for (long seed = 1; seed <= seeds; seed++) {
            for (Temple temple : temples.apply(seed)) {
                long start = System.nanoTime();
                Solution solution = Solver.solve(temple);
                millis.add((System.nanoTime() - start) / 1e6);
                verdicts.add(solution.verdict());
                steps = Math.max(steps, solution.steps());
            }
        }
        Table.row(
                shape,
                locks,
                millis.size(),
                Collections.frequency(verdicts, Verdict.FINISHABLE),
                Collections.frequency(verdicts, Verdict.UNDECIDED),
                Table.median(millis),
                Collections.max(millis),
                (double) steps);
    }
}
