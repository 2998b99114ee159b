package dev.temples.explain;

import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.world.TempleGraph;
import org.jspecify.annotations.Nullable;

/**
 * Works on arrays that hold, for each switch, the set of states that it may be in, one bit for each. An array is never
 * changed, and a method returns the one that it was given if it has nothing to change.
 *
 * <p>Two switches are added after the graph's own, which say whether the hero has entered the boss room and the Master
 * Room. They show where a classic run is certain to end.
 */
final class SwitchSets {
    private static final int MARKS = 2;

    private final LogicGraph graph;
    private final int[] word;
    private final int[] shift;
    private final long[] all;
    private final int words;

    SwitchSets(LogicGraph graph) {
        this.graph = graph;
        int count = graph.switches.length + MARKS;
        word = new int[count];
        shift = new int[count];
        all = new long[count];
        int last = 0;
        for (int i = 0, used = 0; i < count; i++) {
            int states = i < graph.switches.length ? graph.switches[i] : 2;
            if (used + states > Long.SIZE) {
                last++;
                used = 0;
            }
            word[i] = last;
            shift[i] = used;
            all[i] = -1L >>> (Long.SIZE - states);
            used += states;
        }
        words = last + 1;
    }

    long[] of(State state) {
        long[] sets = new long[words];
        for (int i = 0; i < word.length; i++) {
            int mark = i - graph.switches.length;
            int value = mark < 0 ? state.stateOf(i) : state.isTaken(mark) ? 1 : 0;
            sets[word[i]] |= 1L << value << shift[i];
        }
        return sets;
    }

    private long states(long[] sets, int index) {
        return sets[word[index]] >>> shift[index] & all[index];
    }

    private long[] with(long[] sets, int index, long states) {
        if (states(sets, index) == states) {
            return sets;
        }
        long[] changed = sets.clone();
        changed[word[index]] = (sets[word[index]] & ~(all[index] << shift[index])) | states << shift[index];
        return changed;
    }

    /** After an effect that sets a switch. */
    long[] after(long[] sets, Effect effect) {
        return with(sets, effect.subject, 1L << effect.state);
    }

    /** After a pickup is certainly taken. */
    long[] afterTaking(long[] sets, int pickup) {
        long[] after = pickup < MARKS ? with(sets, graph.switches.length + pickup, 2) : sets;
        for (Effect effect : graph.pickups[pickup].effects) {
            after = after(after, effect);
        }
        return after;
    }

    static boolean isMark(int pickup) {
        return pickup == TempleGraph.ENTERED_BOSS_ROOM || pickup == TempleGraph.ENTERED_MASTER_ROOM;
    }

    static long[] union(long[] sets, long[] more) {
        long[] union = sets;
        for (int i = 0; i < sets.length; i++) {
            if ((more[i] & ~sets[i]) != 0) {
                union = union == sets ? sets.clone() : union;
                union[i] |= more[i];
            }
        }
        return union;
    }

    /** The sets narrowed to where a test of a switch holds; null if it cannot. */
    long @Nullable [] narrowed(long[] sets, Requirement test) {
        long left = states(sets, test.subject) & test.states;
        return left == 0 ? null : with(sets, test.subject, left);
    }

    /** Whether a requirement holds in all of these states, for a hero who has at least what this one has. */
    boolean mustMeet(long[] sets, Requirement needs, State from) {
        if (needs.fewer || needs.kind == Requirement.Kind.SPENT) {
            return false;
        }
        if (needs.kind == Requirement.Kind.ITEM) {
            for (int mark = 0; mark < MARKS; mark++) {
                if (graph.pickups[mark].kept[0] == needs.subject) {
                    return states(sets, graph.switches.length + mark) == 2;
                }
            }
            return from.kept(needs.subject) >= needs.count;
        }
        if (needs.kind == Requirement.Kind.SWITCH) {
            return (states(sets, needs.subject) & ~needs.states) == 0;
        }
        int met = 0;
        for (Requirement part : needs.parts) {
            met += mustMeet(sets, part, from) ? 1 : 0;
        }
        return met >= needs.count;
    }
}
