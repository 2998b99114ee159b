package dev.temples.logic;

import dev.temples.internal.Graphs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** A dungeon's logic. Everything is numbered from 0, and spent and kept items are numbered apart. */
public final class LogicGraph {
    /** The cost of what uses up nothing. */
    public static final int FREE = -1;
    /** An empty list of numbers. */
    public static final int[] NONE = {};

    public final int places;
    public final int spentItems;
    /** The rules of each spent item. */
    public final Stock[] stocks;

    public final int keptItems;
    /** How many states each switch has: 64 at most. */
    public final int[] switches;

    public final Way[] ways;
    public final WayLock[] locks;
    public final Pickup[] pickups;
    public final Trigger[] triggers;
    public final Goal[] goals;
    public final Start start;
    public final Aims aims;

    /** Every test of an item or a switch that a requirement makes. */
    public final List<Requirement> tests = new ArrayList<>();

    /** The effects of all ways, triggers and restarts. */
    public final List<Effect> effects = new ArrayList<>();

    /** The spent items whose counts are part of a state. */
    final BitSet counted = new BitSet();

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
            ways = lists(places);
            locks = ways.clone();
            pickups = ways.clone();
            triggers = ways.clone();
            goals = ways.clone();
        }
    }

    /** One whose spent items are {@link Stock#PLAIN}, and whose aim is {@link Aims#WIN}. */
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
        this(
                places,
                Collections.nCopies(spentItems, Stock.PLAIN),
                keptItems,
                switches,
                ways,
                locks,
                pickups,
                triggers,
                goals,
                start,
                Aims.WIN);
    }

    public LogicGraph(
            int places,
            List<Stock> stocks,
            int keptItems,
            int[] switches,
            List<Way> ways,
            List<WayLock> locks,
            List<Pickup> pickups,
            List<Trigger> triggers,
            List<Goal> goals,
            Start start,
            Aims aims) {
        this.places = places;
        spentItems = stocks.size();
        this.stocks = stocks.toArray(new Stock[0]);
        this.keptItems = keptItems;
        this.switches = switches;
        this.ways = ways.toArray(new Way[0]);
        this.locks = locks.toArray(new WayLock[0]);
        this.pickups = pickups.toArray(new Pickup[0]);
        this.triggers = triggers.toArray(new Trigger[0]);
        this.goals = goals.toArray(new Goal[0]);
        this.start = start;
        this.aims = aims;
        for (int item = 0; item < spentItems; item++) {
            counted.set(item, this.stocks[item].max != Stock.NO_MAX || !this.stocks[item].wastedIn.isEmpty());
        }
        for (Way way : this.ways) {
            if (!way.isPlain()) {
                list(way.needs, way.effects);
            }
        }
        for (Pickup pickup : this.pickups) {
            list(pickup.needs, Effect.NONE);
            if (pickup.refills && pickup.cost != FREE) {
                counted.set(pickup.cost);
            }
        }
        for (Trigger trigger : this.triggers) {
            list(trigger.needs, trigger.effects);
        }
        for (Restart restart : start.restarts) {
            list(restart.needs, restart.effects);
        }
        for (Goal goal : this.goals) {
            list(goal.needs(), Effect.NONE);
        }
    }

    private void list(Requirement needs, Effect[] setOff) {
        tests.addAll(needs.tests());
        Collections.addAll(effects, setOff);
    }

    /**
     * Whether a state holds a count of this spent item, because it has a max, can be wasted, or pays for a pickup that
     * refills. Any other count follows from what is taken and open.
     */
    public boolean isCounted(int item) {
        return counted.get(item);
    }

    /**
     * Whether a win ends the play, no item is counted, nothing refills, every amount and price is one, every requirement
     * is {@linkplain Requirement#isBasic basic}, and any restart is {@link Start#restart}.
     */
    public boolean isBasic() {
        boolean basic = !aims.endless && counted.isEmpty() && (start.restarts.length == 0 || start.restart != null);
        for (Requirement test : tests) {
            basic &= test.isBasic();
        }
        for (WayLock lock : locks) {
            basic &= lock.price <= 1;
        }
        for (Pickup pickup : pickups) {
            basic &= pickup.price <= 1 && !pickup.refills;
            basic &= areOnes(pickup.spentAmounts) && areOnes(pickup.keptAmounts);
        }
        return basic;
    }

    private static boolean areOnes(int[] amounts) {
        for (int amount : amounts) {
            if (amount != 1) {
                return false;
            }
        }
        return true;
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

    /** What the things and ways of a place offer, allowed or not. That is all but restarting and wasting. */
    public List<Action> actionsAt(int place) {
        List<Action> actions = new ArrayList<>();
        add(Action.Kind.TAKE, pickupsAt(place), actions);
        add(Action.Kind.TRIGGER, triggersAt(place), actions);
        add(Action.Kind.OPEN, locksAt(place), actions);
        add(Action.Kind.GO, waysFrom(place), actions);
        return actions;
    }

    private static void add(Action.Kind kind, int[] indices, List<Action> actions) {
        for (int index : indices) {
            actions.add(new Action(kind, index));
        }
    }

    /** Where an action leaves a hero who makes it in this place. */
    public int placeAfter(int place, Action action) {
        Action.Kind kind = action.kind();
        if (kind == Action.Kind.RESTART) {
            return start.restarts[action.index()].placeAfter(place);
        }
        return kind == Action.Kind.GO ? ways[action.index()].to : place;
    }

    /** What an action sets off, apart from the effects of the pickups that it takes. */
    public Effect[] effectsOf(Action action) {
        if (action.kind() == Action.Kind.GO) {
            return ways[action.index()].effects;
        }
        if (action.kind() == Action.Kind.TRIGGER) {
            return triggers[action.index()].effects;
        }
        return action.kind() == Action.Kind.RESTART ? start.restarts[action.index()].effects : Effect.NONE;
    }

    /** The same, but taking a pickup counts as an effect too. */
    public Effect[] allEffectsOf(Action action) {
        return action.kind() == Action.Kind.TAKE ? new Effect[] {Effect.take(action.index())} : effectsOf(action);
    }

    /** What must hold before an action, apart from its locks and its price. */
    public Requirement needsOf(Action action) {
        Action.Kind kind = action.kind();
        if (kind == Action.Kind.GO || kind == Action.Kind.TAKE) {
            return kind == Action.Kind.GO ? ways[action.index()].needs : pickups[action.index()].needs;
        }
        if (kind == Action.Kind.TRIGGER) {
            return triggers[action.index()].needs;
        }
        return kind == Action.Kind.RESTART ? start.restarts[action.index()].needs : Requirement.ALWAYS;
    }

    /** The locks that must be open for an action. */
    public int[] locksOf(Action action) {
        return action.kind() == Action.Kind.GO ? ways[action.index()].locks : NONE;
    }

    /** The spent item that an action uses up, or {@link #FREE}. */
    public int costOf(Action action) {
        Action.Kind kind = action.kind();
        if (kind == Action.Kind.TAKE || kind == Action.Kind.OPEN) {
            return kind == Action.Kind.TAKE ? pickups[action.index()].cost : locks[action.index()].cost;
        }
        return kind == Action.Kind.WASTE ? action.index() : FREE;
    }

    /** How many of its {@linkplain #costOf cost} an action uses up. */
    public int priceOf(Action action) {
        Action.Kind kind = action.kind();
        if (kind == Action.Kind.TAKE || kind == Action.Kind.OPEN) {
            return kind == Action.Kind.TAKE ? pickups[action.index()].price : locks[action.index()].price;
        }
        return kind == Action.Kind.WASTE ? 1 : 0;
    }

    /** So many lists of numbers, all empty. */
    public static int[][] lists(int count) {
        int[][] lists = new int[count][];
        Arrays.fill(lists, NONE);
        return lists;
    }

    private Index index() {
        Index built = index;
        if (built == Index.NOT_BUILT) {
            built = new Index(places);
            for (int i = 0; i < ways.length; i++) {
                add(built.ways, i, ways[i].from);
            }
            for (int i = 0; i < locks.length; i++) {
                add(built.locks, i, locks[i].places);
            }
            for (int i = 0; i < pickups.length; i++) {
                add(built.pickups, i, pickups[i].places);
            }
            for (int i = 0; i < triggers.length; i++) {
                add(built.triggers, i, triggers[i].places);
            }
            for (int i = 0; i < goals.length; i++) {
                add(built.goals, i, goals[i].place());
            }
            index = built;
        }
        return built;
    }

    private static void add(int[][] lists, int value, int... where) {
        for (int place : where) {
            lists[place] = Graphs.with(lists[place], value);
        }
    }
}
