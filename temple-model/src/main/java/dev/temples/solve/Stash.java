package dev.temples.solve;

import java.util.BitSet;

/** The part of a room's loot that can open something. Gold, and items that no passage needs, are left out. */
final class Stash {
    final int index;
    final int room;
    final int zone;
    /** Keys and Bombs, by {@link Board#KEY} and {@link Board#BOMB}. */
    final int[] gain;

    final int[] items;
    /** The same number for stashes with the same contents. */
    final int sort;

    Stash(int index, int room, int zone, int[] gain, int[] items, int sort) {
        this.index = index;
        this.room = room;
        this.zone = zone;
        this.gain = gain;
        this.items = items;
        this.sort = sort;
    }

    boolean holdsAny(BitSet wanted) {
        for (int item : items) {
            if (wanted.get(item)) {
                return true;
            }
        }
        return false;
    }

    boolean holdsMoreThan(BitSet held) {
        for (int item : items) {
            if (!held.get(item)) {
                return true;
            }
        }
        return false;
    }
}
