package dev.temples.compiler.repair;

import dev.temples.compiler.dungeon.Dungeon;
import dev.temples.compiler.plan.Plan;
import dev.temples.compiler.read.map.MapDrawing;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.solve.Solution;
import dev.temples.solve.Verdict;
import java.util.List;

/**
 * Offers up to three ways to mend a softlock or an unwinnable temple, and none for any other verdict. Each was made in a
 * copy of the author's file, which was then read and proved finishable within {@code searchBudget}.
 */
public final class Repairs {
    private Repairs() {}

    /** Repairs for the layout that was read from these bytes. */
    public static List<Repair> forLayout(byte[] file, SourcedTemple source, Solution solution, long searchBudget) {
        return isLost(solution)
                ? new RepairSearch(new LayoutBench(file, source), source, solution, searchBudget).repairs()
                : List.of();
    }

    /** Repairs for the temple that was dressed from this dungeon, as its file has it, and this plan. */
    public static List<Repair> forDungeon(
            Dungeon dungeon, Plan plan, SourcedTemple source, Solution solution, long searchBudget) {
        return isLost(solution)
                ? new RepairSearch(
                                new DungeonBench(dungeon, plan, source, solution.verdict()),
                                source,
                                solution,
                                searchBudget)
                        .repairs()
                : List.of();
    }

    /** Repairs for the temple of an editor's map. They are for a designer to make in the editor. */
    public static List<Repair> forMap(MapDrawing drawing, SourcedTemple source, Solution solution, long searchBudget) {
        return isLost(solution)
                ? new RepairSearch(new MapBench(drawing, source), source, solution, searchBudget).repairs()
                : List.of();
    }

    static boolean isLost(Solution solution) {
        return solution.verdict() == Verdict.SOFTLOCK || solution.verdict() == Verdict.UNWINNABLE;
    }
}
