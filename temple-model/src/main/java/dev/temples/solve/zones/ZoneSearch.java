package dev.temples.solve.zones;

import dev.temples.internal.BreadthFirst;
import dev.temples.solve.budget.Budget;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What the parts of one solve share: the graph, the budget, and a record of which reductions fired. */
public final class ZoneSearch {
    public final ZoneGraph graph;
    public final Budget budget;
    public final Surplus surplus;
    /** For a walk over zones that is over before the next begins, so that a short one costs little. */
    public final BreadthFirst walk;

    /** Guesses only ever find plays sooner. Without them, tests can see the exhaustive searches do all the work. */
    public final boolean guesses;

    /** Tells the budget what a place stands for; null if it is the temple's own. */
    public @Nullable IntConsumer worksOn;

    private final Set<ZoneShortcut> fired = new HashSet<>();

    public ZoneSearch(ZoneGraph graph, Budget budget, boolean guesses) {
        this.graph = graph;
        this.budget = budget;
        this.guesses = guesses;
        surplus = new Surplus(graph, budget);
        walk = new BreadthFirst(graph.zones);
        if (graph.hasDoorways) {
            fire(ZoneShortcut.DOORWAY);
        }
        if (graph.hasDoorwayExits) {
            fire(ZoneShortcut.DOORWAY_EXIT);
        }
    }

    /** Puts the steps from now on down to a zone. */
    public void workOn(int zone) {
        if (budget.keepsCosts() && graph.exits[zone].length > 0) {
            int place = graph.exits[zone][0].fromPlace;
            if (worksOn == null) {
                budget.workOn(place, new BitSet());
            } else {
                worksOn.accept(place);
            }
        }
    }

    public void fire(ZoneShortcut reduction) {
        fired.add(reduction);
    }

    public boolean hasFired(ZoneShortcut reduction) {
        return fired.contains(reduction);
    }
}
