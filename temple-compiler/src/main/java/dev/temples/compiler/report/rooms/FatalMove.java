package dev.temples.compiler.report.rooms;

import dev.temples.compiler.report.draw.Play;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.moves.Move;
import org.jspecify.annotations.Nullable;

/**
 * Where a map marks the last move of a losing play.
 *
 * @param from where the hero stands to make it
 * @param side the door that it opens or goes through; null if it uses none
 */
record FatalMove(Position from, @Nullable Direction side) {

    static FatalMove of(Play play) {
        Move last = play.last();
        Direction side = null;
        if (last instanceof Move.Go go) {
            side = go.passage().direction().orElse(null);
        } else if (last instanceof Move.Open open) {
            side = open.passage().direction().orElse(null);
        }
        return new FatalMove(last.from(), side);
    }
}
