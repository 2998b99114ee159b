package dev.temples.compiler.report.draw;

import dev.temples.compiler.source.CheckedTemple;
import dev.temples.explain.Labels;
import dev.temples.explain.Narration;
import dev.temples.model.Item;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.Missed;
import dev.temples.solve.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A play that the report shows: one that loses the temple, one that loses loot, or one that wins.
 *
 * @param lostEarlier whether the loss may have come before the last move
 * @param missed the loot that it loses
 */
public record Play(List<Item> brought, List<Move> moves, boolean loses, boolean lostEarlier, Optional<Thing> missed) {
    /** Each is drawn and replayed, so further loot is only listed. */
    private static final int MOST_MISSED = 12;

    /** A temple's plays, the losing ones first. */
    public static List<Play> of(CheckedTemple checked) {
        Solution solution = checked.solution();
        List<Play> plays = new ArrayList<>();
        if (!solution.play().isEmpty()) {
            plays.add(new Play(solution.brought(), solution.play(), true, solution.lostEarlier(), Optional.empty()));
        }
        for (Missed missed : solution.missable()) {
            if (!missed.play().isEmpty() && plays.size() < MOST_MISSED) {
                plays.add(new Play(
                        missed.brought(), missed.play(), true, missed.lostEarlier(), Optional.of(missed.loot())));
            }
        }
        if (!checked.winningRoute().isEmpty()) {
            plays.add(new Play(List.of(), checked.winningRoute(), false, false, Optional.empty()));
        }
        return plays;
    }

    /** The first of a temple's plays, if that loses. */
    public static Optional<Play> losing(CheckedTemple checked) {
        return of(checked).stream().findFirst().filter(Play::loses);
    }

    /** The hero who makes it. */
    public Hero start(Temple temple) {
        return Hero.entering(temple, brought);
    }

    /** Its last move. */
    public Move last() {
        return moves.get(moves.size() - 1);
    }

    /** Its moves, with a run of like ones, such as wasting 30 Arrows, as one. */
    public List<Move> steps() {
        List<Move> steps = new ArrayList<>();
        for (Move move : moves) {
            if (steps.isEmpty() || !move.equals(steps.get(steps.size() - 1))) {
                steps.add(move);
            }
        }
        return steps;
    }

    /** What the page calls it. */
    public String title(Temple temple) {
        return missed.map(loot -> "Losing " + name(loot) + " at " + Labels.position(temple, loot.tile()))
                .orElse(loses ? "A losing play" : "A winning route");
    }

    /** What is said of its last move. */
    public String ending() {
        return !loses
                ? "the temple is won"
                : missed.map(loot -> name(loot) + " is lost").orElse("the temple is lost")
                        + (lostEarlier ? " by here" : " here");
    }

    private static String name(Thing loot) {
        return loot.loot().isEmpty() ? loot.name() : Narration.loot(loot.loot());
    }
}
