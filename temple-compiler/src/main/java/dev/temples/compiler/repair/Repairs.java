package dev.temples.compiler.repair;

import dev.temples.compiler.read.map.MapDrawing;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.LostPlay;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.solve.Solution;
import java.util.List;
import java.util.function.Supplier;

/**
 * Offers up to three ways to mend a softlock, an unwinnable temple or missable loot. Each was made in a copy of the
 * author's file, which was then read and proved finishable within {@code searchBudget}.
 */
public final class Repairs {
    private Repairs() {}

    /** Repairs for the layout that was read from these bytes. */
    public static List<Repair> forLayout(byte[] file, SourcedTemple source, Solution solution, long searchBudget) {
        return on(() -> new LayoutBench(file, source), source, solution, searchBudget);
    }

    /** Repairs for a temple of any other kind, whose bench is made only if it is lost. */
    public static List<Repair> on(
            Supplier<Workbench> bench, SourcedTemple source, Solution solution, long searchBudget) {
        Temple temple = source.temple();
        boolean canEnd = temple.hasGoal()
                || !(temple.rooms(RoomType.BOSS).isEmpty()
                        || temple.rooms(RoomType.MASTER).isEmpty());
        if (!canEnd || !LostPlay.isIn(solution)) {
            return List.of();
        }
        Prover prover = new Prover(bench.get(), solution, searchBudget);
        return new RepairSearch(prover).repairs(new Loss(prover.bench, source, solution));
    }

    /** Repairs for the temple of an editor's map. They are for a designer to make in the editor. */
    public static List<Repair> forMap(MapDrawing drawing, SourcedTemple source, Solution solution, long searchBudget) {
        return on(() -> new MapBench(drawing, source), source, solution, searchBudget);
    }
}
