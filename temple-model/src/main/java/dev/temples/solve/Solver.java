package dev.temples.solve;

import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import java.util.List;
import java.util.Optional;

/** Decides exactly whether a temple can trap the hero. It never guesses: out of budget, it says so. */
public final class Solver {
    /** The steps that a search may take unless told otherwise: a few seconds' worth. */
    public static final long DEFAULT_BUDGET = 200_000_000L;

    private Solver() {}

    /** The verdict and, for a softlock, the losing play. */
    public static Solution solve(Temple temple) {
        return solve(temple, DEFAULT_BUDGET);
    }

    /** The verdict and, for a softlock, the losing play, within this many steps. */
    public static Solution solve(Temple temple, long budget) {
        return solve(new Search(new Board(temple), new Budget(budget), true), true);
    }

    /** The verdict with an empty play, which costs less. */
    public static Solution decide(Temple temple, long budget) {
        return solve(new Search(new Board(temple), new Budget(budget), true), false);
    }

    /** The verdict alone. */
    public static Verdict verdict(Temple temple, long budget) {
        return decide(temple, budget).verdict();
    }

    /** Moves that win from the entrance; empty if there are none or the budget ends before any are found. */
    public static Optional<List<Move>> winningRoute(Temple temple, long budget) {
        if (temple.entrance().isEmpty()) {
            return Optional.empty();
        }
        Search search = new Search(new Board(temple), new Budget(budget), true);
        Hero hero = Hero.entering(temple);
        Situation start = new Situation(search.board, hero);
        List<Step> route = List.of();
        try {
            Optional<Explorer> winner = new WinSearch(search, start.zone).winner(start);
            if (winner.isPresent()) {
                route = Walker.walk(start, hero.position(), winner.get().trail());
                for (int before = Integer.MAX_VALUE; route.size() < before; ) {
                    before = route.size();
                    route = Pruner.prune(start, route, Situation::hasWon, search.budget);
                }
            }
            return moves(search.board, route);
        } catch (Budget.Exhausted stillWinsIfFound) {
            return moves(search.board, route);
        }
    }

    private static Optional<List<Move>> moves(Board board, List<Step> route) {
        return route.isEmpty() ? Optional.empty() : Optional.of(List.copyOf(Step.toMoves(board, route)));
    }

    static Solution solve(Search search, boolean wantsPlay) {
        Temple temple = search.board.temple;
        if (temple.entrance().isEmpty()) {
            return withoutPlay(Verdict.INVALID, search);
        }
        Hero hero = Hero.entering(temple);
        Situation start = new Situation(search.board, hero);
        WinSearch wins = new WinSearch(search, start.zone);
        Optional<Explorer> stuck;
        try {
            if (wins.winner(start).isEmpty()) {
                return withoutPlay(Verdict.UNWINNABLE, search);
            }
            stuck = TrapSearch.find(search, start);
        } catch (Budget.Exhausted e) {
            return withoutPlay(Verdict.UNDECIDED, search);
        }
        if (stuck.isEmpty() || !wantsPlay) {
            return withoutPlay(stuck.isEmpty() ? Verdict.FINISHABLE : Verdict.SOFTLOCK, search);
        }
        LosingPlay play = new LosingPlay(
                start, Walker.walk(start, hero.position(), stuck.get().trail()), wins, search.budget);
        try {
            play.shorten();
            return softlock(play, search);
        } catch (Budget.Exhausted stillLoses) {
            return softlock(play, search);
        }
    }

    private static Solution withoutPlay(Verdict verdict, Search search) {
        return new Solution(verdict, List.of(), false, search.budget.spent());
    }

    private static Solution softlock(LosingPlay play, Search search) {
        List<Move> moves = Step.toMoves(search.board, play.steps());
        return new Solution(Verdict.SOFTLOCK, moves, !play.endsWithFatalMove(), search.budget.spent());
    }
}
