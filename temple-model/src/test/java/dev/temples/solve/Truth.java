package dev.temples.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import java.util.List;
import java.util.Optional;

/** Holds everything that the solver says of one temple against a {@link PlainSearch}. */
record Truth(Temple temple, PlainSearch plain) {
    void check() {
        Solution solution = Solver.solve(temple, Long.MAX_VALUE);
        assertThat(solution.verdict()).isEqualTo(plain.verdict());
        if (solution.verdict() == Verdict.SOFTLOCK) {
            assertThat(solution.lostEarlier()).isFalse();
            checkLosingPlay(solution.play());
        } else {
            assertThat(solution.play()).isEmpty();
        }
        assertThat(Solver.winningRoute(temple, Long.MAX_VALUE)
                        .map(route -> start().after(route).hasWon()))
                .isEqualTo(plain.verdict() == Verdict.UNWINNABLE ? Optional.empty() : Optional.of(true));
    }

    private Hero start() {
        return Hero.entering(temple);
    }

    private void checkLosingPlay(List<Move> play) {
        assertThat(plain.canWin(start().after(play)))
                .as("winnable after the play")
                .isFalse();
        assertThat(plain.canWin(start().after(play.subList(0, play.size() - 1))))
                .as("winnable before its last move")
                .isTrue();
        Hero before = start();
        for (int from = 0; from < play.size(); before = before.after(play.get(from++))) {
            for (int to = from + 1; to <= play.size(); to++) {
                Move last = play.get(to - 1);
                boolean roundTrip = before.position().equals(last instanceof Move.Go ? last.room() : last.from());
                Optional<Hero> end =
                        roundTrip || to == from + 1 ? replay(before, play.subList(to, play.size())) : Optional.empty();
                assertThat(end.isPresent() && !plain.canWin(end.get()))
                        .as("moves %d to %d are spare", from, to - 1)
                        .isFalse();
            }
        }
    }

    /** Reads a move as a report gives it: a go may take any passage to its room. */
    private static Optional<Hero> replay(Hero from, List<Move> moves) {
        Hero hero = from;
        for (Move move : moves) {
            Optional<Move> legal = hero.legalMoves().stream()
                    .filter(other -> other.equals(move)
                            || (other instanceof Move.Go
                                    && move instanceof Move.Go
                                    && other.room().equals(move.room())))
                    .findFirst();
            if (legal.isEmpty()) {
                return Optional.empty();
            }
            hero = hero.after(legal.get());
        }
        return Optional.of(hero);
    }
}
