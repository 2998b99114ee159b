package dev.temples.solve;

import dev.temples.moves.Move;
import java.util.ArrayList;
import java.util.List;

/** A {@link Move} in the numbers of a {@link Board}. */
sealed interface Step {
    /** The room in which the hero stands to take it. */
    int fromRoom();

    /** Whether it is more than a free walk within a zone. */
    default boolean matters() {
        return !(this instanceof Go go) || go.edge().matters() || go.edge().needs.length > 0;
    }

    Move toMove(Board board);

    static List<Move> toMoves(Board board, List<Step> steps) {
        List<Move> moves = new ArrayList<>(steps.size());
        for (Step step : steps) {
            moves.add(step.toMove(board));
        }
        return moves;
    }

    record Go(Edge edge) implements Step {
        @Override
        public int fromRoom() {
            return edge.fromRoom;
        }

        @Override
        public Move toMove(Board board) {
            return new Move.Go(edge.passage);
        }
    }

    record Open(Edge edge) implements Step {
        @Override
        public int fromRoom() {
            return edge.fromRoom;
        }

        @Override
        public Move toMove(Board board) {
            return new Move.Open(edge.passage);
        }
    }

    record Take(Stash stash) implements Step {
        @Override
        public int fromRoom() {
            return stash.room;
        }

        @Override
        public Move toMove(Board board) {
            return new Move.Take(board.position(stash.room));
        }
    }
}
