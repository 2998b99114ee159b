package dev.temples.solve.stages;

import dev.temples.solve.symbolic.Diagrams;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Where the hero of a stage can go without gaining one of some facts. Any other fact on the way is passed as if it were
 * not there, so those must be facts that cannot hurt.
 */
class StageWalk extends Flood {
    /** The arcs that bring a new fact and can be taken, nearest first. */
    final Set<StageArc> choices = new LinkedHashSet<>();

    private final BitSet stops;

    StageWalk(Stage stage, BitSet stops) {
        super(stage.graph, new int[stage.graph.size], stage.counts, stage.counts);
        this.stops = stops;
        add(stage.zone, stage.set);
    }

    /** Spreads until all of some settings of a zone are reached, and says whether they were. */
    boolean spreadTo(int zone, int set) {
        while (sets.without(set, in[zone]) != Diagrams.FALSE) {
            if (!step()) {
                return false;
            }
        }
        return true;
    }

    @Override
    final boolean passes(StageArc arc) {
        choices.add(arc);
        return !arc.bringsAny(stops, forHas);
    }
}
