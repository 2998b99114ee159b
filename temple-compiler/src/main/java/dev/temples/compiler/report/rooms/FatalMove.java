package dev.temples.compiler.report.rooms;

import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.moves.Move;
import dev.temples.solve.Solution;
import org.jspecify.annotations.Nullable;

/**
 * Where a map marks the last move of a losing play.
 *
 * @param from where the hero stands to make it
 * @param side the door that it opens or goes through; null if it uses none
 */
record FatalMove(Position from, @Nullable Direction side) {

    /** Null if there is no losing play. */
    static @Nullable FatalMove of(Solution solution) {
        if (solution.play().isEmpty()) {
            return null;
        }
        Move last = solution.play().get(solution.play().size() - 1);
        Direction side = null;
        if (last instanceof Move.Go go) {
            side = go.passage().direction().orElse(null);
        } else if (last instanceof Move.Open open) {
            side = open.passage().direction().orElse(null);
        }
        return new FatalMove(last.from(), side);
    }
}
