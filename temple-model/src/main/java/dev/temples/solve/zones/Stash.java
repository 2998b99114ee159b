package dev.temples.solve.zones;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a pickup that can open something, in one place. Items that no lock or need asks for are left out. A pickup
 * that can be taken in several places has a copy in each, and taking one takes all.
 */
public final class Stash {
    /** The same for all copies. */
    public final int index;
    /** All copies, this one among them. */
    public final List<Stash> copies;
    /** What the caller of {@link ZoneGraphBuilder} knows it by. */
    public final int handle;

    public final int place;
    /** By spent item. */
    public final int[] gain;

    /** The spent items of which it holds any. */
    public final int[] kinds;

    public final Grant[] grants;
    /** Whether entering its place takes it. */
    public final boolean automatic;

    /** This and the fields below are set once, while the graph is built. */
    public int zone;
    /** The same number for stashes that can stand in for each other while both lie in the home. */
    public int sort;
    /** Whether a goal asks for one of its items. */
    public boolean servesGoal;

    Stash(int index, int handle, int place, int[] gain, Grant[] grants, boolean automatic, @Nullable Stash original) {
        this.index = original == null ? index : original.index;
        copies = original == null ? new ArrayList<>(1) : original.copies;
        copies.add(this);
        this.handle = handle;
        this.place = place;
        this.gain = gain;
        int[] held = new int[gain.length];
        int count = 0;
        for (int item = 0; item < gain.length; item++) {
            if (gain[item] > 0) {
                held[count++] = item;
            }
        }
        kinds = count == held.length ? held : Arrays.copyOf(held, count);
        this.grants = grants;
        this.automatic = automatic;
    }

    public boolean isShared() {
        return copies.size() > 1;
    }

    /** Adds its spent items to these counts. */
    public void addGainTo(int[] stock) {
        for (int item : kinds) {
            stock[item] += gain[item];
        }
    }

    public void addFactsTo(BitSet held) {
        for (Grant grant : grants) {
            grant.addTo(held);
        }
    }

    /** Adds the facts that it makes true by itself, which is safe whether or not it has been counted already. */
    public void addOwnFactsTo(BitSet held) {
        for (Grant grant : grants) {
            held.set(grant.first(), Math.min(grant.end(), grant.first() + grant.count()));
        }
    }

    public boolean addsTo(BitSet held) {
        for (Grant grant : grants) {
            if (!held.get(grant.end() - 1)) {
                return true;
            }
        }
        return false;
    }

    /** Whether taking it, on top of the facts held, makes one of these facts true. */
    public boolean givesAny(BitSet facts, BitSet held) {
        for (Grant grant : grants) {
            int fact = facts.nextSetBit(grant.first());
            if (fact >= 0 && fact < grant.endAfter(held)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it holds an item of which one of these facts speaks. */
    public boolean countsTowards(BitSet facts) {
        return firstOf(facts) != ZoneGraph.NONE;
    }

    /** One of these facts that speaks of an item that it holds, or {@link ZoneGraph#NONE}. */
    public int firstOf(BitSet facts) {
        for (Grant grant : grants) {
            int fact = facts.nextSetBit(grant.first());
            if (fact >= 0 && fact < grant.end()) {
                return fact;
            }
        }
        return ZoneGraph.NONE;
    }

    /** How many spent items it holds, of all kinds. */
    public int spentItems() {
        int total = 0;
        for (int item : kinds) {
            total += gain[item];
        }
        return total;
    }
}
