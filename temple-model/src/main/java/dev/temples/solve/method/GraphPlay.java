package dev.temples.solve.method;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import java.util.List;

/**
 * Legal actions from the start of a {@link Question}.
 *
 * @param brought the optional pickups with which the play begins
 * @param isCutDown whether it has been shortened, so that its last action is the first that wins or loses
 */
public record GraphPlay(List<Integer> brought, List<Action> actions, boolean isCutDown) {
    /** One as a search found it. */
    public GraphPlay(List<Integer> brought, List<Action> actions) {
        this(brought, actions, false);
    }

    /** Where it ends, from the start of its question. */
    public State end(State start) {
        return start.with(brought).after(actions);
    }
}
