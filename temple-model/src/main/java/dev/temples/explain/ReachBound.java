package dev.temples.explain;

import dev.temples.internal.Graphs;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.logic.State;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.Zones;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * All that a hero might still reach, take and open. It errs on the generous side, so what lies outside it is certainly
 * out of reach.
 *
 * <p>That holds because each thing that it tracks is only ever widened. Every item that can be taken counts as held
 * everywhere. A place has, for each switch, every state that some way in may leave it in. A price can be paid if the
 * cheapest locks on a way to it, and it, take no more than can be had, which any real play must meet too. A test for fewer
 * items fails only if the hero has too many of a kept one already.
 */
final class ReachBound {
    /** Past this much work the bound is given up, and everything counts as in reach. */
    private static final long MOST_STEPS = 60_000_000L;

    /** What the hero may do. */
    enum Mode {
        PLAYING,
        /** Plays, and may have brought any part of what is optional. */
        BRINGING,
        /** Plays, but enters no finale. */
        NOT_CLOSING,
        /** Does only what uses nothing up: no taking and no opening. */
        WALKING
    }

    final State start;
    final Mode mode;

    /** The pickups that are gone or can be had. */
    final BitSet taken;
    /** The locks that are open or can be opened. */
    final BitSet opened;
    /** For each place, the way by which it first came into reach; -1 if that was no way. */
    final int[] firstWays;

    /** For each place, how soon it came into reach; the largest int if it did not. */
    final int[] ranks;

    /** The ways that can be taken. */
    final BitSet passed = new BitSet();
    /** For each kept item, the most that the hero may have. */
    final int[] kept;
    /** For each spent item, those in hand and all that can be had. */
    final int[] supply;

    private final LogicGraph graph;
    private final SwitchSets switches;

    /** The places that no play is known to enter. */
    private final BitSet excluded;

    private final long[] @Nullable [] sets;
    /** For each place and spent item, the least to pay on the way there. */
    private final int[][] tolls;

    private final BitSet passedTwice;
    private final Deque<Integer> queue = new ArrayDeque<>();
    private final BitSet queued = new BitSet();
    /** The places in which something failed that a gain may make work. */
    private final BitSet waiting = new BitSet();

    private boolean gained;
    private boolean mayWin;
    private long steps;

    private ReachBound(State start, Mode mode, BitSet excluded) {
        this.start = start;
        this.mode = mode;
        this.excluded = excluded;
        switches = new SwitchSets(start.graph);
        graph = start.graph;
        taken = start.taken();
        opened = start.opened();
        kept = new int[graph.keptItems];
        for (int item = 0; item < kept.length; item++) {
            kept[item] = start.kept(item);
        }
        supply = new int[graph.spentItems];
        for (int item = 0; item < supply.length; item++) {
            supply[item] = start.spent(item);
        }
        sets = new long[graph.places][];
        tolls = new int[graph.places][];
        firstWays = new int[graph.places];
        Arrays.fill(firstWays, -1);
        ranks = new int[graph.places];
        Arrays.fill(ranks, Integer.MAX_VALUE);
        passedTwice = locksPassedTwice(graph);
        for (int pickup : mode == Mode.BRINGING ? graph.start.optional : LogicGraph.NONE) {
            gain(pickup);
        }
        arrive(start.place(), switches.of(start), new int[supply.length]);
        spread();
    }

    static ReachBound of(State start, Mode mode) {
        return new ReachBound(start, mode, new BitSet());
    }

    /** The same bound for a later state. */
    ReachBound from(State later) {
        return new ReachBound(later, mode, excluded);
    }

    /** The same bound without a zone, which no play enters. */
    ReachBound without(Zones zones, int zone) {
        BitSet more = (BitSet) excluded.clone();
        for (int place = 0; place < graph.places; place++) {
            more.set(place, more.get(place) || zones.of(place) == zone);
        }
        return new ReachBound(start, mode, more);
    }

    /** How much is in reach, or has been had. */
    int size() {
        return places().cardinality() + taken.cardinality();
    }

    /** Whether it was worked out to the end. If not, it rules nothing out. */
    boolean isComplete() {
        return steps <= MOST_STEPS;
    }

    long steps() {
        return steps + graph.places + graph.ways.length;
    }

    boolean mayWin() {
        return mayWin || !isComplete();
    }

    boolean reaches(int place) {
        return sets[place] != null || !isComplete();
    }

    BitSet places() {
        BitSet places = new BitSet();
        for (int place = 0; place < graph.places; place++) {
            places.set(place, reaches(place));
        }
        return places;
    }

    /** The states that the switches may be in while the hero stands in a place and this holds; null if it cannot. */
    long @Nullable [] meeting(int place, Requirement needs) {
        long[] here = sets[place];
        return here == null ? null : meeting(place, here, needs);
    }

    private long @Nullable [] meeting(int place, long[] here, Requirement needs) {
        if (needs.kind == Requirement.Kind.SPENT) {
            return needs.fewer || canPay(place, needs.subject, needs.count) ? here : null;
        } else if (needs.kind == Requirement.Kind.ITEM) {
            return (needs.fewer ? start.kept(needs.subject) < needs.count : kept[needs.subject] >= needs.count)
                    ? here
                    : null;
        } else if (needs.kind == Requirement.Kind.SWITCH) {
            return switches.narrowed(here, needs);
        }
        long[] narrowed = here;
        int met = 0;
        for (Requirement part : needs.parts) {
            long[] after = meeting(place, narrowed, part);
            if (after != null) {
                met++;
                narrowed = needs.count == needs.parts.length ? after : here;
            }
        }
        return met >= needs.count ? narrowed : null;
    }

    /** Whether the hero may have so many of a spent item left on coming to a place. */
    boolean canPay(int place, int cost, int price) {
        return cost == LogicGraph.FREE
                || (sets[place] != null
                        && price <= graph.stocks[cost].max
                        && sum(tolls[place][cost], price) <= supply[cost]);
    }

    int toll(int place, int item) {
        return sets[place] == null ? 0 : tolls[place][item];
    }

    private static int sum(int one, int other) {
        return (int) Math.min((long) one + other, State.UNLIMITED);
    }

    /** Whether the play of every hero who comes to a place is over. */
    boolean endsRun(int place) {
        long[] here = sets[place];
        for (int goal : graph.aims.endless ? LogicGraph.NONE : graph.goalsAt(place)) {
            Requirement needs = graph.goals[goal].needs();
            if (here == null ? needs == Requirement.ALWAYS : switches.mustMeet(here, needs, start)) {
                return true;
            }
        }
        return false;
    }

    /** Whether these effects enter a finale, where the hero must not. */
    boolean avoids(Effect[] effects) {
        for (int finale : mode == Mode.NOT_CLOSING ? graph.aims.finales : LogicGraph.NONE) {
            if (Arrays.stream(effects).anyMatch(effect -> effect.isTake() && effect.subject == finale)) {
                return true;
            }
        }
        return false;
    }

    /** Whether these effects take a pickup that the hero did not have. */
    boolean takesSomething(Effect[] effects) {
        for (Effect effect : effects) {
            if (effect.isTake() && !start.isTaken(effect.subject)) {
                return true;
            }
        }
        return false;
    }

    /**
     * The locks that a path with no loop may pass twice, since their ways neither all end in one place nor all join the
     * same two. Those may not be counted along a path.
     */
    private static BitSet locksPassedTwice(LogicGraph graph) {
        @Nullable Way[] first = new Way[graph.locks.length];
        BitSet turns = new BitSet();
        BitSet forks = new BitSet();
        for (Way way : graph.ways) {
            for (int lock : way.locks) {
                Way other = first[lock];
                if (other == null) {
                    first[lock] = way;
                } else if (way.to != other.to) {
                    turns.set(lock);
                    forks.set(lock, forks.get(lock) || way.to != other.from || way.from != other.to);
                } else if (way.from != other.from) {
                    forks.set(lock);
                }
            }
        }
        turns.and(forks);
        return turns;
    }

    private void spread() {
        while (isComplete() && !queue.isEmpty()) {
            int place = queue.remove();
            queued.clear(place);
            visit(place);
            if (queue.isEmpty() && gained) {
                gained = false;
                for (int again : Graphs.members(waiting)) {
                    enqueue(again);
                }
                waiting.clear();
            }
        }
    }

    private void visit(int place) {
        for (int goal : graph.goalsAt(place)) {
            mayWin |= tried(place, graph.goals[goal].needs(), true) != null;
        }
        // Loot counts even where the run ends, so that rooms which dressing shuts with the Pegasus are not reported.
        if (mode != Mode.WALKING) {
            takeAndOpen(place);
        }
        if (endsRun(place)) {
            return;
        }
        for (int index : graph.triggersAt(place)) {
            Trigger trigger = graph.triggers[index];
            act(tried(place, trigger.needs, true), trigger.effects, place, tolls[place]);
        }
        for (int index : graph.waysFrom(place)) {
            Way way = graph.ways[index];
            boolean unlocked = !excluded.get(way.to);
            int[] toll = tolls[place];
            for (int lock : way.locks) {
                unlocked &= opened.get(lock);
                int cost = graph.locks[lock].cost;
                if (cost != LogicGraph.FREE && !passedTwice.get(lock) && !start.isOpen(lock)) {
                    toll = toll.clone();
                    toll[cost] = sum(toll[cost], graph.locks[lock].price);
                }
            }
            boolean isNew = sets[way.to] == null;
            if (act(tried(place, way.needs, unlocked), way.effects, way.to, toll)) {
                passed.set(index);
                if (isNew) {
                    firstWays[way.to] = index;
                }
            }
        }
        for (Restart restart : graph.start.restarts) {
            if (restart.isMadeFrom(place) && !excluded.get(restart.placeAfter(place))) {
                act(tried(place, restart.needs, true), restart.effects, restart.placeAfter(place), tolls[place]);
            }
        }
    }

    private void takeAndOpen(int place) {
        for (int index : graph.pickupsAt(place)) {
            Pickup pickup = graph.pickups[index];
            long[] before =
                    start.isTaken(index) ? null : tried(place, pickup.needs, canPay(place, pickup.cost, pickup.price));
            if (before != null) {
                gain(index);
                arrive(place, switches.afterTaking(before, index), tolls[place]);
            }
        }
        for (int lock : graph.locksAt(place)) {
            if (!opened.get(lock)
                    && tried(place, Requirement.ALWAYS, canPay(place, graph.locks[lock].cost, graph.locks[lock].price))
                            != null) {
                opened.set(lock);
                gained = true;
            }
        }
    }

    private long @Nullable [] tried(int place, Requirement needs, boolean otherwisePossible) {
        long[] met = otherwisePossible ? meeting(place, needs) : null;
        steps += 1 + needs.parts.length;
        if (met == null) {
            waiting.set(place);
        }
        return met;
    }

    private boolean act(long @Nullable [] before, Effect[] effects, int to, int[] toll) {
        if (before == null || avoids(effects) || (mode == Mode.WALKING && takesSomething(effects))) {
            return false;
        }
        long[] after = before;
        for (Effect effect : effects) {
            if (!effect.isTake()) {
                after = switches.after(after, effect);
            } else if (!start.isTaken(effect.subject)) {
                gain(effect.subject);
                long[] changed = switches.afterTaking(after, effect.subject);
                // On a second visit the pickup is gone, and sets nothing.
                after = SwitchSets.isMark(effect.subject) ? changed : SwitchSets.union(after, changed);
            }
        }
        arrive(to, after, toll);
        return true;
    }

    private void gain(int index) {
        if (taken.get(index)) {
            return;
        }
        taken.set(index);
        gained = true;
        Pickup pickup = graph.pickups[index];
        for (int i = 0; i < pickup.kept.length; i++) {
            kept[pickup.kept[i]] = sum(kept[pickup.kept[i]], pickup.keptAmounts[i]);
        }
        for (int i = 0; i < pickup.spent.length; i++) {
            supply[pickup.spent[i]] =
                    sum(supply[pickup.spent[i]], pickup.refills ? State.UNLIMITED : pickup.spentAmounts[i]);
        }
        for (int item : pickup.unlimited) {
            supply[item] = State.UNLIMITED;
        }
    }

    private void arrive(int place, long[] arriving, int[] toll) {
        steps += arriving.length + toll.length;
        long[] known = sets[place];
        if (known == null) {
            sets[place] = arriving;
            ranks[place] = (int) steps;
            tolls[place] = toll;
            enqueue(place);
            return;
        }
        long[] wider = SwitchSets.union(known, arriving);
        int[] before = tolls[place];
        int[] lower = before;
        for (int item = 0; item < toll.length; item++) {
            if (toll[item] < before[item]) {
                lower = lower == before ? before.clone() : lower;
                lower[item] = toll[item];
            }
        }
        if (wider != known || lower != before) {
            sets[place] = wider;
            tolls[place] = lower;
            enqueue(place);
        }
    }

    private void enqueue(int place) {
        if (!queued.get(place)) {
            queued.set(place);
            queue.add(place);
        }
    }
}
