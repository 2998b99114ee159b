package dev.temples.explain;

import dev.temples.model.Condition;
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

/** A play that loses the temple, or loot that must not be missed, and why it does. It has no moves if all is lost at the start. */
public final class LostPlay {
    /**
     * Loot that the stuck hero lacks, and could have walked to and taken just before the last move.
     *
     * @param lack the test of an item that it would have helped
     */
    public record LeftBehind(Condition.Has lack, List<Thing> sources) {}

    public final Temple temple;
    public final Optional<Missed> missed;
    public final List<Move> play;
    /** Whether the last move may not be the fatal one. */
    final boolean lostEarlier;

    public final Hero start;

    /** The hero before the last move. */
    public final Hero before;

    public final Hero after;
    public final Impasse impasse;
    public final List<LeftBehind> leftBehind = new ArrayList<>();

    /** That of a solution for which {@link #isIn} holds. Of missable loot, it is the first piece's. */
    public LostPlay(Temple temple, Solution solution) {
        this.temple = temple;
        missed = solution.missable().stream().findFirst();
        play = missed.map(Missed::play).orElse(solution.play());
        lostEarlier = missed.map(Missed::lostEarlier).orElse(solution.lostEarlier());
        start = Hero.entering(temple, missed.map(Missed::brought).orElse(solution.brought()));
        before = start.after(play.subList(0, Math.max(0, play.size() - 1)));
        after = fatal().map(before::after).orElse(before);
        impasse = Impasse.of(start, before, after, missed);
        Reach onFoot = play.isEmpty() ? null : Reach.onFoot(before);
        for (Obstacle obstacle : impasse.obstacles()) {
            if (onFoot != null && obstacle.sought().orElse(null) instanceof Condition.Has has) {
                List<Thing> sources = new ArrayList<>(obstacle.sources());
                sources.removeIf(
                        source -> !onFoot.canUse(source) || impasse.atOnce().canUse(source));
                if (!sources.isEmpty()) {
                    leftBehind.add(new LeftBehind(has, sources));
                }
            }
        }
    }

    /** Whether a solution shows that the temple, or loot that must not be missed, can be lost. */
    public static boolean isIn(Solution solution) {
        return solution.verdict() == Verdict.SOFTLOCK
                || solution.verdict() == Verdict.UNWINNABLE
                || !solution.missable().isEmpty();
    }

    /** The last move. */
    public Optional<Move> fatal() {
        return play.isEmpty() ? Optional.empty() : Optional.of(play.get(play.size() - 1));
    }
}
