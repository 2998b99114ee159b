package dev.temples.solve.missable;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.GraphSolver;
import dev.temples.solve.counts.GraphParts;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Wanted;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Asks what some play can do with some part of the optional pickups. */
final class AnyStart {
    private AnyStart() {}

    /** The first state of such a play that has what is wanted; null if there is none. The play begins in a new place, where those pickups lie and from which nothing leads but the way in. */
    static @Nullable State reaching(GraphParts parts, Wanted wanted, Budget budget) {
        if (parts.optional.length > 0) {
            BitSet inside = new BitSet();
            inside.set(0, parts.places);
            int outside = parts.places++;
            for (int index : parts.optional) {
                Pickup pickup = parts.pickups.get(index);
                parts.pickups.set(index, pickup.withTaking(new int[] {outside}, pickup.needs, pickup.cost));
            }
            parts.restarts.replaceAll(restart ->
                    restart.from == null ? new Restart(inside, restart.needs, restart.to, restart.effects) : restart);
            parts.ways.add(new Way(outside, parts.startPlace, LogicGraph.NONE, Requirement.ALWAYS, parts.startEffects));
            parts.startPlace = outside;
            parts.startEffects = Effect.NONE;
            parts.optional = LogicGraph.NONE;
        }
        State start = State.start(parts.build());
        GraphSolver solver = new GraphSolver(new Question(start, LogicGraph.NONE, wanted), budget);
        if (!solver.canWin(start)) {
            return null;
        }
        State state = start;
        for (Action action : solver.anyWin().actions()) {
            state = wanted.isReached(state) ? state : state.after(action);
        }
        return state;
    }
}
