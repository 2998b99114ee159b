package dev.temples.solve.method;

import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;

/**
 * One way to answer a {@link Question} exactly. Any call may throw {@link Budget.Exhausted}, and may then be made again.
 * A method that throws it while there are steps left has given up, because the graph is too large for it.
 */
public interface Method {
    /** Whether some play wins from a state that the question's plays reach. */
    boolean canWin(State from);

    /** Whether some play, perhaps the empty one, with some part of the optional pickups, leaves no win. */
    boolean canLose();

    /** A play that wins with nothing optional. {@link #canWin} must just have said of the start that there is one. */
    GraphPlay win();

    /** A play that leaves no win. {@link #canLose} must just have said that there is one. */
    GraphPlay loss();
}
