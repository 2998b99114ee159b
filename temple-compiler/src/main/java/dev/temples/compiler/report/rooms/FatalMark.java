package dev.temples.compiler.report.rooms;

import dev.temples.compiler.report.draw.Play;
import dev.temples.model.Direction;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.moves.GraphMoves;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a map marks the last move of a losing play.
 *
 * @param from where the hero stands to make it
 * @param side the door that it opens or goes through; null if it uses none
 */
record FatalMark(Position from, @Nullable Direction side) {

    static FatalMark of(Play play) {
        Optional<Direction> side = GraphMoves.way(play.last()).flatMap(Passage::direction);
        return new FatalMark(play.last().from(), side.orElse(null));
    }
}
