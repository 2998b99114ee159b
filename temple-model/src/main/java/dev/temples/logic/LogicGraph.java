package dev.temples.logic;

import dev.temples.internal.Graphs;
import java.util.Arrays;
import java.util.List;

/** A dungeon's logic. Everything is numbered from 0, and spent and kept items are numbered apart. */
public final class LogicGraph {
    /** The cost of what uses up nothing. */
    public static final int FREE = -1;
    /** An empty list of numbers. */
    public static final int[] NONE = {};

    public final int places;
    public final int spentItems;
    public final int keptItems;
    /** How many states each switch has: 64 at most. */
    public final int[] switches;

    public final Way[] ways;
    public final WayLock[] locks;
    public final Pickup[] pickups;
    public final Trigger[] triggers;
    public final Goal[] goals;
    public final Start start;

    private volatile Index index = Index.NOT_BUILT;

    /** What can be done in each place. */
    private static final class Index {
        static final Index NOT_BUILT = new Index(0);

        final int[][] ways;
        final int[][] locks;
        final int[][] pickups;
        final int[][] triggers;
        final int[][] goals;

        Index(int places) {
            ways = new int[places][];
            Arrays.fill(ways, NONE);
            locks = ways.clone();
            pickups = ways.clone();
            triggers = ways.clone();
            goals = ways.clone();
        }
    }

    public LogicGraph(
            int places,
            int spentItems,
            int keptItems,
            int[] switches,
            List<Way> ways,
            List<WayLock> locks,
            List<Pickup> pickups,
            List<Trigger> triggers,
            List<Goal> goals,
            Start start) {
        this.places = places;
        this.spentItems = spentItems;
        this.keptItems = keptItems;
        this.switches = switches;
        this.ways = ways.toArray(new Way[0]);
        this.locks = locks.toArray(new WayLock[0]);
        this.pickups = pickups.toArray(new Pickup[0]);
        this.triggers = triggers.toArray(new Trigger[0]);
        this.goals = goals.toArray(new Goal[0]);
        this.start = start;
    }

    /** The ways that leave a place. */
    public int[] waysFrom(int place) {
        return index().ways[place];
    }

    /** The locks that can be opened from a place. */
    public int[] locksAt(int place) {
        return index().locks[place];
    }

    /** The pickups that the hero may choose to take in a place. */
    public int[] pickupsAt(int place) {
        return index().pickups[place];
    }

    /** The triggers in a place. */
    public int[] triggersAt(int place) {
        return index().triggers[place];
    }

    /** The goals in a place. */
    public int[] goalsAt(int place) {
        return index().goals[place];
    }

    /** Where an action leaves a hero who makes it in this place. */
    public int placeAfter(int place, Action action) {
        Action.Kind kind = action.kind();
        return kind == Action.Kind.GO ? ways[action.index()].to : kind == Action.Kind.RESTART ? start.place : place;
    }

    /** What an action sets off, apart from the effects of the pickups that it takes. */
    public Effect[] effectsOf(Action action) {
        if (action.kind() == Action.Kind.GO) {
            return ways[action.index()].effects;
        }
        if (action.kind() == Action.Kind.TRIGGER) {
            return triggers[action.index()].effects;
        }
        return action.kind() == Action.Kind.RESTART && start.restart != null ? start.restart : Effect.NONE;
    }

    private Index index() {
        Index built = index;
        if (built == Index.NOT_BUILT) {
            built = new Index(places);
            for (int i = 0; i < ways.length; i++) {
                add(built.ways, i, ways[i].from);
            }
            for (int i = 0; i < locks.length; i++) {
                addAll(built.locks, i, locks[i].places);
            }
            for (int i = 0; i < pickups.length; i++) {
                addAll(built.pickups, i, pickups[i].places);
            }
            for (int i = 0; i < triggers.length; i++) {
                addAll(built.triggers, i, triggers[i].places);
            }
            for (int i = 0; i < goals.length; i++) {
                add(built.goals, i, goals[i].place());
            }
            index = built;
        }
        return built;
    }

    private static void addAll(int[][] lists, int value, int[] where) {
        for (int place : where) {
            add(lists, value, place);
        }
    }

    private static void add(int[][] lists, int value, int place) {
        lists[place] = Graphs.with(lists[place], value);
    }
}
