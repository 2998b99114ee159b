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
import dev.temples.solve.Verdict;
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
        if (solution.verdict() == Verdict.SOFTLOCK) {
            losing(checked).ifPresent(plays::add);
        }
        for (Missed missed : solution.missable()) {
            if (!missed.play().isEmpty() && plays.size() < MOST_MISSED) {
                plays.add(of(missed));
            }
        }
        if (!checked.winningRoute().isEmpty()) {
            plays.add(new Play(List.of(), checked.winningRoute(), false, false, Optional.empty()));
        }
        return plays;
    }

    /** The loss that a temple's finding tells. It has no moves if it is lost from the start, as by what is brought. */
    public static Optional<Play> told(CheckedTemple checked) {
        Solution solution = checked.solution();
        if (solution.verdict() == Verdict.SOFTLOCK) {
            return Optional.of(
                    new Play(solution.brought(), solution.play(), true, solution.lostEarlier(), Optional.empty()));
        }
        return solution.missable().isEmpty()
                ? Optional.empty()
                : Optional.of(of(solution.missable().get(0)));
    }

    /** That loss, if it has moves to show. It is then the first of the temple's plays. */
    public static Optional<Play> losing(CheckedTemple checked) {
        Optional<Play> told = told(checked);
        return told.isPresent() && told.get().moves.isEmpty() ? Optional.empty() : told;
    }

    private static Play of(Missed missed) {
        return new Play(missed.brought(), missed.play(), true, missed.lostEarlier(), Optional.of(missed.loot()));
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
        for (int i = 0; i < moves.size(); i += Narration.repeats(moves, i)) {
            steps.add(moves.get(i));
        }
        return steps;
    }

    /** What the page calls it. */
    public String title(Temple temple) {
        if (missed.isPresent()) {
            return "Losing " + lost() + " at "
                    + Labels.position(temple, missed.get().tile());
        }
        return loses ? "A losing play" : "A winning route";
    }

    /** What is said of its last move. */
    public String ending() {
        return loses ? lost() + (lostEarlier ? " is lost by here" : " is lost here") : "the temple is won";
    }

    private String lost() {
        return missed.map(loot -> loot.loot().isEmpty() ? loot.name() : Narration.loot(loot.loot()))
                .orElse("the temple");
    }
}
