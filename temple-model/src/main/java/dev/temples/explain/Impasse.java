package dev.temples.explain;

import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Mechanic;
import dev.temples.model.Passage;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Hero;
import dev.temples.solve.Missed;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.List;
import java.util.Optional;

/**
 * Why a hero cannot win, or cannot take loot that must not be missed.
 *
 * @param atOnce what the hero who was given might still reach
 * @param reach what the rest speaks of: the same, or less after playing on
 * @param playedOn whether each thing that the aim needs was in reach on its own, so that the hero had to play on until one
 *     was not
 * @param aim what stays out of reach
 * @param obstacles what keeps the hero from the aim, then from what that takes, and so on. It is empty where no one
 *     obstacle can be blamed.
 * @param root that of them which is at the bottom of the loss
 * @param steps about how much work it took, in steps like the solver's
 */
public record Impasse(
        Reach atOnce,
        Reach reach,
        boolean playedOn,
        Aim aim,
        List<Obstacle> obstacles,
        Optional<Obstacle> root,
        long steps) {
    private static final Condition BOSS_KEY = Condition.has(Item.BOSS_KEY);

    /** What the hero is after. */
    public enum Aim {
        BOSS_KEY,
        BOSS,
        MASTER_ROOM,
        EXIT,
        GOAL,
        /** The entrance of an endless temple with no goal. */
        HOME,
        LOOT
    }

    /** Explains the state of a hero who has lost this loot or, with none, the temple, given those at the start and before the last move. */
    static Impasse of(Hero start, Hero before, Hero hero, Optional<Missed> missed) {
        Temple temple = hero.temple();
        int wanted = missed.map(miss -> World.of(temple).logic().pickupOf(miss.loot()))
                .orElse(-1);
        boolean beforeClosing = missed.filter(Missed::beforeClosing).isPresent();
        ReachBound atOnce = ReachBound.of(
                GraphMoves.state(hero), beforeClosing ? ReachBound.Mode.NOT_CLOSING : ReachBound.Mode.PLAYING);
        PlayOn play = new PlayOn(atOnce, bound -> wanted < 0 ? bound.mayWin() : bound.taken.get(wanted));
        ReachBound later = play.untilStuck().orElse(atOnce);
        // The bound is generous, so an obstacle in a place that no play enters is traced back to an earlier one.
        Probe probe = new Probe(later);
        boolean isAtStart = start.equals(hero) && later == atOnce;
        Hero guide = atOnce.reaches(GraphMoves.state(start).place()) ? start : before;
        Reach earlier = isAtStart ? null : new Reach(temple, atOnce.from(GraphMoves.state(guide)));
        for (ReachBound bound = later; ; ) {
            long steps = atOnce.steps() + play.steps() + probe.steps();
            Reach reach = new Reach(temple, bound);
            Aim aim = aim(reach, missed);
            Blame blame = new Blame(reach, earlier == null ? reach : earlier, probe.doubted);
            List<Obstacle> obstacles = blame.chain(first(reach, blame, aim, missed));
            Optional<ReachBound> tighter = probe.tightened(bound, World.of(temple), obstacles);
            if (tighter.isEmpty()) {
                Obstacle first = obstacles.get(0);
                boolean blameless = first.inSight() && !first.lacks();
                aim = first.sought().isPresent() ? Aim.BOSS_KEY : aim;
                Reach given = later == atOnce ? reach : new Reach(temple, atOnce);
                return new Impasse(
                        given,
                        reach,
                        later != atOnce,
                        aim,
                        blameless ? List.of() : obstacles,
                        blameless ? Optional.empty() : Optional.of(blame.root(obstacles)),
                        steps);
            }
            bound = tighter.get();
        }
    }

    /** The way that shuts off the aim. */
    public Optional<Passage> barrier() {
        return obstacles.isEmpty() ? Optional.empty() : obstacles.get(0).barrier();
    }

    private static Aim aim(Reach reach, Optional<Missed> missed) {
        Temple temple = reach.temple;
        if (missed.isPresent()) {
            return Aim.LOOT;
        } else if (temple.hasGoal()) {
            return temple.mechanicsInUse().contains(Mechanic.GOAL) ? Aim.GOAL : Aim.HOME;
        } else if (misses(reach, RoomType.BOSS, TempleGraph.ENTERED_BOSS_ROOM)) {
            return Aim.BOSS;
        }
        return misses(reach, RoomType.MASTER, TempleGraph.ENTERED_MASTER_ROOM) ? Aim.MASTER_ROOM : Aim.EXIT;
    }

    private static boolean misses(Reach reach, RoomType type, int mark) {
        return !reach.bound.start.isTaken(mark)
                && reach.temple.rooms(type).stream().noneMatch(room -> reach.has(room.position()));
    }

    private static Obstacle first(Reach reach, Blame blame, Aim aim, Optional<Missed> missed) {
        Sources sources = Sources.of(reach.temple);
        List<Thing> targets = switch (aim) {
            case LOOT -> List.of(missed.orElseThrow().loot());
            case BOSS -> sources.entering(RoomType.BOSS);
            case MASTER_ROOM -> sources.entering(RoomType.MASTER);
            default -> sources.that(thing -> thing.kind() == Thing.Kind.GOAL);
        };
        Obstacle first = blame.obstacle(Optional.empty(), targets, reach.standing());
        if (aim != Aim.LOOT
                && !reach.temple.hasGoal()
                && first.barrier().isPresent()
                && reach.most(Item.BOSS_KEY, first.room()) == 0) {
            List<Thing> keys = sources.helping(BOSS_KEY, first.room());
            Obstacle toKey = keys.isEmpty()
                    ? blame.obstacle(
                            Optional.of(BOSS_KEY), keys, first.barrier().get())
                    : blame.obstacle(Optional.of(BOSS_KEY), keys, first.room());
            boolean needsIt = first.needs().equals(BOSS_KEY) && first.price().isEmpty();
            if (needsIt
                    || (aim == Aim.BOSS && !keys.isEmpty() && toKey.barrier().equals(first.barrier()))) {
                first = toKey;
            }
        }
        return first;
    }
}
