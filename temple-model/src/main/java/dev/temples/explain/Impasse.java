package dev.temples.explain;

import dev.temples.logic.State;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.world.TempleGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Why a hero who has lost the temple cannot win.
 *
 * @param atOnce what the hero who was given might still reach
 * @param reach what the rest speaks of: the same, or less after playing on
 * @param standing where the hero stands by then
 * @param playedOn whether each thing that a win needs was in reach on its own, so that the hero had to play on until one
 *     was not
 * @param aim what stays out of reach
 * @param obstacles what keeps the hero from the aim, then from what that takes, and so on. It is empty where no one
 *     obstacle can be blamed.
 * @param steps about how much work it took, in steps like the solver's
 */
public record Impasse(
        Reach atOnce, Reach reach, Position standing, boolean playedOn, Aim aim, List<Obstacle> obstacles, long steps) {
    private static final int MOST_OBSTACLES = 4;
    private static final Condition BOSS_KEY = Condition.has(Item.BOSS_KEY);

    /** What a win needs. */
    public enum Aim {
        BOSS_KEY,
        BOSS,
        MASTER_ROOM,
        EXIT,
        GOAL
    }

    /** Explains the state of a hero who can no longer win. */
    public static Impasse of(Hero hero) {
        Temple temple = hero.temple();
        Reach atOnce = Reach.of(hero);
        if (!atOnce.bound.mayWin()) {
            return explain(temple, atOnce, atOnce, false, 0);
        }
        PlayOn play = new PlayOn(atOnce.bound.start);
        Optional<ReachBound> later = play.untilStuck();
        if (later.isPresent()) {
            return explain(temple, atOnce, new Reach(temple, later.get()), true, play.steps());
        }
        long steps = play.steps() + ExactReach.MOST_STEPS;
        Optional<BitSet> places = ExactReach.places(atOnce.bound.start);
        if (places.isPresent()) {
            Reach exact = new Reach(temple, atOnce.bound, places.get());
            return explain(temple, exact, exact, false, steps);
        }
        return new Impasse(
                atOnce, atOnce, hero.position(), false, temple.hasGoal() ? Aim.GOAL : Aim.EXIT, List.of(), steps);
    }

    /** The passage that shuts off the aim. */
    public Optional<Passage> barrier() {
        return obstacles.isEmpty() ? Optional.empty() : obstacles.get(0).barrier();
    }

    private static Impasse explain(Temple temple, Reach atOnce, Reach reach, boolean playedOn, long steps) {
        Sources sources = new Sources(temple);
        State start = reach.bound.start;
        Aim aim = temple.hasGoal() ? Aim.GOAL : Aim.EXIT;
        RoomType type = temple.exitType();
        if (!temple.hasGoal() && misses(reach, sources, RoomType.BOSS, TempleGraph.ENTERED_BOSS_ROOM)) {
            aim = Aim.BOSS;
            type = RoomType.BOSS;
        } else if (!temple.hasGoal() && misses(reach, sources, RoomType.MASTER, TempleGraph.ENTERED_MASTER_ROOM)) {
            aim = Aim.MASTER_ROOM;
            type = RoomType.MASTER;
        }
        Obstacle first = obstacle(reach, Optional.empty(), sources.entering(type));
        if (!temple.hasGoal()
                && reach.most(Item.BOSS_KEY) == 0
                && first.barrier().isPresent()) {
            Obstacle toKey = obstacle(reach, Optional.empty(), sources.helping(BOSS_KEY));
            if (first.lack().equals(Optional.of(BOSS_KEY))
                    || (aim == Aim.BOSS && toKey.barrier().equals(first.barrier()))) {
                aim = Aim.BOSS_KEY;
                first = toKey.sources().isEmpty()
                        ? new Obstacle(Optional.empty(), List.of(), first.barrier(), Optional.empty(), first.lack())
                        : toKey;
            }
        }
        boolean blameless = first.inSight().isPresent() && first.lack().isEmpty();
        List<Obstacle> obstacles = blameless ? List.of() : chain(reach, sources, first, aim);
        return new Impasse(
                atOnce,
                reach,
                temple.rooms().get(start.place()).position(),
                playedOn,
                aim,
                obstacles,
                steps + atOnce.bound.steps());
    }

    private static boolean misses(Reach reach, Sources sources, RoomType type, int mark) {
        return !reach.bound.start.isTaken(mark) && !reach.hasAny(Sources.rooms(sources.entering(type)));
    }

    /** Follows each lack to what would supply it, until one comes round again or nothing more is lacking. */
    private static List<Obstacle> chain(Reach reach, Sources sources, Obstacle first, Aim aim) {
        List<Obstacle> chain = new ArrayList<>(List.of(first));
        List<Condition> followed = new ArrayList<>(aim == Aim.BOSS_KEY ? List.of(BOSS_KEY) : List.of());
        for (int i = 0; i < chain.size(); i++) {
            for (Condition leaf : chain.get(i).unmet(reach)) {
                if (chain.size() < MOST_OBSTACLES && !followed.contains(leaf)) {
                    followed.add(leaf);
                    List<Source> unusable = new ArrayList<>();
                    for (Source source : sources.helping(leaf)) {
                        if (!reach.hasUsedUp(source) && !reach.canUse(source)) {
                            unusable.add(source);
                        }
                    }
                    chain.add(obstacle(reach, Optional.of(leaf), unusable));
                }
            }
        }
        return List.copyOf(chain);
    }

    private static Obstacle obstacle(Reach reach, Optional<Condition> sought, List<Source> sources) {
        for (Source source : sources) {
            for (Position room : source.rooms()) {
                if (reach.has(room)) {
                    Optional<Condition> lack = reach.lackAt(room, source.cost(), source.needs());
                    if (lack.isEmpty() && !source.needs().isAlways()) {
                        lack = Optional.of(source.needs());
                    }
                    return new Obstacle(sought, sources, Optional.empty(), Optional.of(source), lack);
                }
            }
        }
        Optional<Passage> barrier = sources.isEmpty() ? Optional.empty() : reach.barrierTo(Sources.rooms(sources));
        Optional<Condition> lack = barrier.isPresent() ? reach.lackFor(barrier.get()) : Optional.empty();
        return new Obstacle(sought, sources, barrier, Optional.empty(), lack);
    }
}
