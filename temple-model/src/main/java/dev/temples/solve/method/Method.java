package dev.temples.solve.method;

import dev.temples.logic.Action;
import java.util.List;
import java.util.Optional;

/** One way to answer a {@link Question} exactly. Each call may run out of budget, and then throws. */
public interface Method {
    /** Whether some play wins for a hero who brings nothing optional. */
    boolean canWin();

    /** Whether some play, with some part of the optional pickups, leaves no win. The hero must be able to win. */
    boolean canLose();

    /** Such a play, as short as the budget lets it be made. The hero must be able to win. */
    Optional<Loss> losingPlay();

    /** A play that wins with nothing optional, as short as the budget lets it be made. */
    Optional<List<Action>> winningPlay();
}
