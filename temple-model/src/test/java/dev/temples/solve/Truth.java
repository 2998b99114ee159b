package dev.temples.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Holds everything that the solver says of one temple against a {@link PlainSearch}. */
record Truth(Temple temple, PlainSearch plain) {
    /** Returns the reductions that fired. */
    Set<Reduction> check() {
        Set<Reduction> fired = EnumSet.noneOf(Reduction.class);
        for (boolean guesses : List.of(true, false)) {
            Search search = new Search(new Board(temple), Budget.unlimited(), guesses);
            Solution solution = Solver.solve(search, true);
            assertThat(solution.verdict())
                    .as("verdict, with guesses %s", guesses)
                    .isEqualTo(plain.verdict());
            if (solution.verdict() == Verdict.SOFTLOCK) {
                assertThat(solution.lostEarlier()).isFalse();
                checkLosingPlay(solution.play());
            } else {
                assertThat(solution.play()).isEmpty();
            }
            if (solution.verdict() != Verdict.FINISHABLE) {
                checkImpasse(start().after(solution.play()));
            }
            fired.addAll(search.fired);
        }
        assertThat(Solver.winningRoute(temple, Long.MAX_VALUE)
                        .map(route -> start().after(route).hasWon()))
                .isEqualTo(plain.verdict() == Verdict.UNWINNABLE ? Optional.empty() : Optional.of(true));
        assertThat(Reach.of(start()).rooms())
                .containsAll(plain.states().stream().map(Hero::position).collect(Collectors.toSet()));
        return fired;
    }

    /** One missed trap is often hidden by another, so the key that merges states is held to every state by itself. */
    void checkLikeness() {
        Search search = new Search(new Board(temple), Budget.unlimited(), false);
        Map<Likeness, Hero> firstOfItsKind = new HashMap<>();
        for (Hero hero : plain.states()) {
            if (!hero.hasWon()) {
                Explorer explorer = new Explorer(new Situation(search.board, hero), null, search.budget);
                Hero twin = firstOfItsKind.computeIfAbsent(
                        new Likeness(search, explorer, IdleLocks.of(explorer)), unused -> hero);
                assertThat(plain.canLose(hero) == plain.canLose(twin) && plain.canWin(hero) == plain.canWin(twin))
                        .as("%s and %s have the same future", hero, twin)
                        .isTrue();
            }
        }
    }

    /** Searches from every state, so that a trap behind the first one found is looked for too. */
    void checkEveryState() {
        Search search = new Search(new Board(temple), Budget.unlimited(), false);
        WinSearch wins = new WinSearch(search, new Situation(search.board, start()).zone);
        for (Hero hero : plain.states()) {
            if (!hero.hasWon()) {
                Situation at = new Situation(search.board, hero);
                assertThat(wins.winner(at).isPresent()).as("%s can win", hero).isEqualTo(plain.canWin(hero));
                assertThat(TrapSearch.find(search, at).isPresent())
                        .as("%s can lose", hero)
                        .isEqualTo(plain.canLose(hero));
            }
        }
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

    private void checkImpasse(Hero lost) {
        Impasse impasse = Impasse.of(lost);
        assertThat(plain.states().contains(impasse.hero())).isTrue();
        assertThat(impasse.lacking().isPresent()).isEqualTo(impasse.barrier().isPresent());
        impasse.barrier().ifPresent(barrier -> assertThat(barrier.isFree()).isFalse());
    }
}
