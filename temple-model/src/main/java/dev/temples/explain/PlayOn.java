package dev.temples.explain;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays a lost temple on, as a careful hero would, until a {@link ReachBound} shows that it is lost. The bound lets one
 * key open both of two doors, and playing on spends it on one. Switches are followed as loosely as the bound follows them.
 */
final class PlayOn {
    private static final long MOST_STEPS = 10_000_000L;

    /** How much a careful hero likes a move, the best first. */
    private enum Risk {
        /** Something is taken, and the hero can walk back. */
        NONE,
        /** A key is spent where the hero can walk back. */
        SPENDS,
        /** It cannot be undone, and may hide the first cause of the loss behind one of its own. */
        COMMITS
    }

    /** Takes a pickup or opens a lock, or sets off effects that take one. */
    @SuppressWarnings("ArrayRecordComponent") // Options are never compared.
    private record Option(Risk risk, int place, long[] sets, int pickup, int lock, Effect[] effects) {}

    private final LogicGraph graph;
    private final SwitchSets switches;
    private final BitSet taken;
    private final BitSet opened;
    private int place;
    private long[] sets;
    private @Nullable Option best;
    private long steps;

    PlayOn(State start) {
        graph = start.graph;
        switches = new SwitchSets(graph);
        taken = start.taken();
        opened = start.opened();
        place = start.place();
        sets = switches.of(start);
    }

    /** A bound that holds no win; empty if following the switches loosely wins, or the temple is too large. */
    Optional<ReachBound> untilStuck() {
        while (steps < MOST_STEPS) {
            ReachBound walk = bound(true);
            steps += walk.steps() + graph.ways.length;
            if (walk.mayWin()) {
                break;
            }
            BitSet home = placesLeadingBack(walk);
            if (takeAllThatIsFree(walk, home)) {
                continue;
            }
            Option option = bestOption(walk, home);
            if (option == null || option.risk == Risk.COMMITS) {
                ReachBound bound = bound(false);
                steps += bound.steps();
                if (option == null || !bound.mayWin()) {
                    return bound.mayWin() ? Optional.empty() : Optional.of(bound);
                }
            }
            make(option);
        }
        ReachBound last = bound(false);
        return last.mayWin() ? Optional.empty() : Optional.of(last);
    }

    long steps() {
        return steps;
    }

    private ReachBound bound(boolean walksOnly) {
        State state = State.of(graph, place, taken, opened, new int[graph.switches.length]);
        return new ReachBound(state, switches, sets, walksOnly);
    }

    private BitSet placesLeadingBack(ReachBound walk) {
        int[][] successors = new int[graph.places][];
        Arrays.fill(successors, LogicGraph.NONE);
        for (int from : Graphs.members(walk.places())) {
            int[] ways = graph.waysFrom(from);
            successors[from] = new int[ways.length + 1];
            for (int i = 0; i < ways.length; i++) {
                successors[from][i] = walk.passed.get(ways[i]) ? graph.ways[ways[i]].to : from;
            }
            successors[from][ways.length] = graph.start.restart != null ? graph.start.place : from;
        }
        BitSet home = new BitSet();
        for (int from : BreadthFirst.of(Graphs.reversed(successors), place).nodes()) {
            home.set(from);
        }
        return home;
    }

    private boolean takeAllThatIsFree(ReachBound walk, BitSet home) {
        boolean any = false;
        for (int at : Graphs.members(home)) {
            for (int index : graph.pickupsAt(at)) {
                Pickup pickup = graph.pickups[index];
                if (!taken.get(index)
                        && pickup.cost == LogicGraph.FREE
                        && pickup.effects.length == 0
                        && walk.meeting(at, pickup.needs) != null) {
                    taken.set(index);
                    any = true;
                }
            }
        }
        return any;
    }

    private @Nullable Option bestOption(ReachBound walk, BitSet home) {
        best = null;
        for (int at : Graphs.members(walk.places())) {
            Risk least = home.get(at) ? Risk.NONE : Risk.COMMITS;
            Risk paying = home.get(at) ? Risk.SPENDS : Risk.COMMITS;
            for (int index : graph.pickupsAt(at)) {
                Pickup pickup = graph.pickups[index];
                if (!taken.get(index) && walk.canPay(at, pickup.cost)) {
                    Risk risk = pickup.effects.length > 0 ? Risk.COMMITS : paying;
                    offer(risk, at, walk.meeting(at, pickup.needs), index, -1, Effect.NONE);
                }
            }
            for (int lock : graph.locksAt(at)) {
                if (!opened.get(lock) && walk.canPay(at, graph.locks[lock].cost)) {
                    Risk risk = graph.locks[lock].cost == LogicGraph.FREE ? least : paying;
                    offer(risk, at, walk.meeting(at, Requirement.ALWAYS), -1, lock, Effect.NONE);
                }
            }
            for (int index : graph.triggersAt(at)) {
                Trigger trigger = graph.triggers[index];
                if (walk.firstTaken(trigger.effects) >= 0) {
                    offer(Risk.COMMITS, at, walk.meeting(at, trigger.needs), -1, -1, trigger.effects);
                }
            }
            for (int index : graph.waysFrom(at)) {
                Way way = graph.ways[index];
                if (walk.firstTaken(way.effects) >= 0 && walk.start.isUnlocked(way)) {
                    Risk risk = leadsBack(way) ? least : Risk.COMMITS;
                    offer(risk, way.to, walk.meeting(at, way.needs), -1, -1, way.effects);
                }
            }
        }
        return best;
    }

    private boolean leadsBack(Way way) {
        for (int back : graph.waysFrom(way.to)) {
            if (graph.ways[back].to == way.from) {
                return true;
            }
        }
        return false;
    }

    private void offer(Risk risk, int at, long @Nullable [] met, int pickup, int lock, Effect[] effects) {
        if (met != null && (best == null || risk.compareTo(best.risk) < 0)) {
            best = new Option(risk, at, met, pickup, lock, effects);
        }
    }

    private void make(Option option) {
        place = option.place;
        sets = option.sets;
        if (option.lock >= 0) {
            opened.set(option.lock);
        }
        for (Effect effect : option.pickup >= 0 ? new Effect[] {Effect.take(option.pickup)} : option.effects) {
            if (!effect.isTake()) {
                sets = switches.after(sets, effect);
            } else if (!taken.get(effect.subject)) {
                taken.set(effect.subject);
                sets = switches.afterTaking(sets, effect.subject);
            }
        }
    }
}
