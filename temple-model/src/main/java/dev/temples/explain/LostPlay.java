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
    public final Hero start;

    /** The hero before the last move. */
    public final Hero before;

    public final Hero after;

    /** What the hero might still reach after the last move. */
    final Reach atOnce;

    /** What the rest speaks of: the same, or less after playing on. */
    public final Reach reach;

    /** Whether each thing that the aim needs was in reach on its own, so that the hero had to play on until one was not. */
    public final boolean playedOn;

    public final Aim aim;

    /** What keeps the hero from the aim, then from what that takes, and so on; empty where no one obstacle can be blamed. */
    public final List<Obstacle> obstacles;

    /** The same, from that at the bottom of the loss back to the first, and then the rest. */
    public final List<Obstacle> rootFirst;

    public final List<LeftBehind> leftBehind = new ArrayList<>();

    /** About how much work it took to explain, in steps like the solver's. */
    public final long steps;

    /** That of a solution for which {@link #isIn} holds. Of missable loot, it is the first piece's. */
    public LostPlay(Temple temple, Solution solution) {
        this.temple = temple;
        Missed miss = solution.missable().isEmpty() ? null : solution.missable().get(0);
        missed = Optional.ofNullable(miss);
        play = miss == null ? solution.play() : miss.play();
        start = Hero.entering(temple, miss == null ? solution.brought() : miss.brought());
        before = start.after(play.subList(0, Math.max(0, play.size() - 1)));
        after = play.isEmpty() ? before : before.after(play.get(play.size() - 1));
        atOnce = Reach.of(after, mustPrecedeFinale() ? ReachBound.Mode.NOT_CLOSING : ReachBound.Mode.PLAYING);

        PlayOn on = new PlayOn(atOnce.bound, miss == null ? PlayOn.WIN : atOnce.logic.pickupOf(miss.loot()));
        ReachBound stuck = on.untilStuck().orElse(atOnce.bound);
        playedOn = stuck != atOnce.bound;
        Hero guide = atOnce.has(start.position()) ? start : before;
        Reach earlier = start.equals(after) && !playedOn ? null : Reach.of(guide, stuck.mode);

        // The bound is generous, so an obstacle in a place that no play enters is traced back to an earlier one.
        Probe probe = new Probe(new Reach(temple, stuck));
        Blame blame;
        List<Obstacle> chain;
        do {
            blame = new Blame(probe.reach, earlier == null ? probe.reach : earlier, probe.doubted);
            chain = blame.chain(
                    miss == null
                            ? Aim.of(probe.reach).obstacle(probe.reach, blame)
                            : blame.obstacle(Optional.empty(), List.of(miss.loot()), probe.reach.standing()));
        } while (probe.corrects(chain));

        Obstacle first = chain.get(0);
        reach = probe.reach;
        aim = miss != null ? Aim.LOOT : first.sought().isPresent() ? Aim.BOSS_KEY : Aim.of(reach);
        obstacles = first.inSight() && !first.lacks() ? List.of() : chain;
        rootFirst = obstacles.isEmpty() ? obstacles : blame.rootFirst(chain);
        steps = atOnce.bound.steps() + on.steps() + probe.steps();
        if (!play.isEmpty()) {
            findLeftBehind();
        }
    }

    private void findLeftBehind() {
        Reach onFoot = Reach.of(before, ReachBound.Mode.WALKING);
        for (Obstacle obstacle : obstacles) {
            if (obstacle.sought().orElse(null) instanceof Condition.Has has) {
                List<Thing> sources = new ArrayList<>(obstacle.sources());
                sources.removeIf(source -> !onFoot.canUse(source) || atOnce.canUse(source));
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

    /** Whether what is lost is loot that only counts before a win or a finale. */
    boolean mustPrecedeFinale() {
        return missed.isPresent() && missed.get().beforeClosing();
    }

    /** The last move. */
    public Optional<Move> fatal() {
        return play.isEmpty() ? Optional.empty() : Optional.of(play.get(play.size() - 1));
    }
}
