package dev.temples.solve.symbolic;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;

/** The count of a spent item, as a binary number over variables in a row, with the highest bit first. */
final class Counter {
    final int first;
    final int width;
    /** No play holds more. */
    final int most;

    Counter(int first, int most) {
        this.first = first;
        this.most = most;
        width = Diagrams.width(most);
    }

    int atLeast(Diagrams sets, int count) {
        if (count > most) {
            return FALSE;
        }
        int set = TRUE;
        for (int bit = 0; bit < width; bit++) {
            set = (count >> bit & 1) != 0 ? sets.node(variable(bit), FALSE, set) : sets.node(variable(bit), set, TRUE);
        }
        return set;
    }

    void write(int count, boolean[] bits) {
        for (int bit = 0; bit < width; bit++) {
            bits[variable(bit)] = (Math.min(count, most) >> bit & 1) != 0;
        }
    }

    /**
     * The states that are in a set once this much is added and the sum is cut to lie between 0 and {@link #most}. The
     * set may ask nothing of earlier variables.
     */
    int beforeAdding(Diagrams sets, int set, long amount) {
        return beforeAdding(sets, set, amount, 0, width);
    }

    /** For the counts from {@code lowest} that differ in only so many bits. It splits them until the set is the same for all. */
    private int beforeAdding(Diagrams sets, int set, long amount, long lowest, int bits) {
        sets.spend(2);
        long from = Math.max(0, Math.min(most, lowest + amount));
        long to = Math.max(0, Math.min(most, lowest + (1L << bits) - 1 + amount));
        int rest = set;
        while (sets.variableOf(rest) < first + width) {
            int bit = first + width - 1 - sets.variableOf(rest);
            if (from >> bit != to >> bit) {
                int low = beforeAdding(sets, rest, amount, lowest, bits - 1);
                int high = beforeAdding(sets, rest, amount, lowest + (1L << (bits - 1)), bits - 1);
                return sets.node(variable(bits - 1), low, high);
            }
            rest = sets.branch(rest, (from >> bit & 1) != 0);
        }
        return rest;
    }

    private int variable(int bit) {
        return first + width - 1 - bit;
    }
}
