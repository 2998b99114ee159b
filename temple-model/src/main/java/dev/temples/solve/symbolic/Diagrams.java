package dev.temples.solve.symbolic;

import dev.temples.solve.budget.Budget;
import java.util.Arrays;

/**
 * Reduced ordered binary decision diagrams. A diagram is the number of its root, so equal sets have equal numbers.
 * Nothing is ever freed: the searches keep every set that they found, to read plays from.
 */
public final class Diagrams {
    public static final int FALSE = 0;
    public static final int TRUE = 1;

    /** An operation recurses once for each variable. */
    public static final int MOST_VARIABLES = 1_500;
    /** Memory grows with the budget, at 20 bytes a node: the default allows 80 MB. */
    private static final int STEPS_PER_NODE = 50;

    private static final int FEWEST_NODES = 1 << 18;
    private static final int MOST_NODES = 1 << 24;

    private static final int AND = 0;
    private static final int OR = 1;
    private static final int WITHOUT = 2;
    private static final int RESTRICT = 3;
    private static final int ASSIGN = 4;
    private static final int ADD = 5;
    private static final int OPERATION_BITS = 3;
    /** What one uncached operation costs, in the solver's steps. */
    private static final int STEPS = 4;

    private static final int BATCH = 256;
    private static final int LARGEST_CACHE = 1 << 19;

    final Budget budget;
    private final int maxNodes;
    /** Four numbers for each node: its variable, its two branches, and the next node in its bucket. */
    private int[] nodes = new int[4 << 10];

    private int[] buckets = new int[1 << 10];
    /** Three numbers for each entry: the first operand with the operation, the second operand, and the result. */
    private int[] cache = new int[3 << 10];

    private int cacheMask = (1 << 10) - 1;
    private int size = 2;
    private int unpaid;

    /** They give up if they grow too large for the budget. */
    public Diagrams(Budget budget) {
        this.budget = budget;
        maxNodes = (int) Math.min(MOST_NODES, Math.max(FEWEST_NODES, budget.whole / STEPS_PER_NODE));
        nodes[0] = Integer.MAX_VALUE;
        nodes[4] = Integer.MAX_VALUE;
    }

    void spend(int steps) {
        budget.spend(steps);
    }

    /** The diagram that is {@code high} where the variable is set and {@code low} elsewhere. Both must be of later ones. */
    int node(int variable, int low, int high) {
        if (low == high) {
            return low;
        }
        int[] table = nodes;
        int bucket = hash(variable, low, high) & (buckets.length - 1);
        for (int node = buckets[bucket]; node != 0; node = table[4 * node + 3]) {
            if (table[4 * node + 1] == low && table[4 * node + 2] == high && table[4 * node] == variable) {
                return node;
            }
        }
        if (size == buckets.length) {
            grow();
            return node(variable, low, high);
        }
        int node = size++;
        table[4 * node] = variable;
        table[4 * node + 1] = low;
        table[4 * node + 2] = high;
        table[4 * node + 3] = buckets[bucket];
        buckets[bucket] = node;
        return node;
    }

    int variable(int variable) {
        return node(variable, FALSE, TRUE);
    }

    int literal(int variable, boolean value) {
        return value ? node(variable, FALSE, TRUE) : node(variable, TRUE, FALSE);
    }

    /** How many bits the numbers up to this one take. */
    public static int width(int most) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(most);
    }

    /** The conjunction of literals that gives a number to some variables in a row, the lowest bit first. */
    public int number(int first, int width, int value) {
        int set = TRUE;
        for (int bit = width - 1; bit >= 0; bit--) {
            set = (value >> bit & 1) != 0 ? node(first + bit, FALSE, set) : node(first + bit, set, FALSE);
        }
        return set;
    }

    /** The states that are in at least so many of some sets. */
    public int atLeast(int count, int[] sets) {
        int[] atLeast = new int[count + 1];
        atLeast[0] = TRUE;
        for (int i = 0; i < sets.length; i++) {
            // Only counts that the sets so far can reach, and from which the others can reach the whole.
            int most = Math.min(count, i + 1);
            int least = Math.max(1, count - (sets.length - 1 - i));
            budget.spend(most - least + 1);
            for (int met = most; met >= least; met--) {
                atLeast[met] = or(atLeast[met], and(sets[i], atLeast[met - 1]));
            }
        }
        return atLeast[count];
    }

    public int and(int a, int b) {
        return combine(AND, a, b);
    }

    public int or(int a, int b) {
        return combine(OR, a, b);
    }

    public int without(int a, int b) {
        return combine(WITHOUT, a, b);
    }

    private int combine(int operation, int a, int b) {
        if (operation == WITHOUT) {
            if (a == b || a == FALSE || b == TRUE) {
                return FALSE;
            }
            if (b == FALSE) {
                return a;
            }
        } else {
            if (a > b) {
                int larger = a;
                a = b;
                b = larger;
            }
            if (a == b) {
                return a;
            }
            if (a <= TRUE) {
                // The numbers of AND and OR are those of the constants that absorb under them.
                return a == operation ? a : b;
            }
        }
        int key = a << OPERATION_BITS | operation;
        int slot = 3 * (hash(key, b, 0) & cacheMask);
        if (cache[slot] == key && cache[slot + 1] == b) {
            return cache[slot + 2];
        }
        int[] table = nodes;
        int first = table[4 * a];
        int second = table[4 * b];
        int low = combine(operation, first <= second ? table[4 * a + 1] : a, second <= first ? table[4 * b + 1] : b);
        int high = combine(operation, first <= second ? table[4 * a + 2] : a, second <= first ? table[4 * b + 2] : b);
        return remember(key, b, node(first <= second ? first : second, low, high));
    }

    /** The states that are in the set once these values are given. The values are a conjunction of literals. */
    public int before(int set, int values) {
        int[] table = nodes;
        while (values != TRUE && set > TRUE && table[4 * values] <= table[4 * set]) {
            boolean isSet = table[4 * values + 1] == FALSE;
            if (table[4 * values] == table[4 * set]) {
                set = table[4 * set + (isSet ? 2 : 1)];
            }
            values = table[4 * values + (isSet ? 2 : 1)];
        }
        if (values == TRUE || set <= TRUE) {
            return set;
        }
        int key = set << OPERATION_BITS | RESTRICT;
        int slot = 3 * (hash(key, values, 0) & cacheMask);
        if (cache[slot] == key && cache[slot + 1] == values) {
            return cache[slot + 2];
        }
        int low = before(table[4 * set + 1], values);
        int high = before(table[4 * set + 2], values);
        return remember(key, values, node(table[4 * set], low, high));
    }

    /** The states that are in the set once a counter is changed. */
    int before(int set, Update.Addition addition) {
        Counter counter = addition.counter();
        int variable = variableOf(set);
        if (variable >= counter.first + counter.width) {
            return set;
        }
        int key = set << OPERATION_BITS | ADD;
        int slot = 3 * (hash(key, addition.number(), 0) & cacheMask);
        if (cache[slot] == key && cache[slot + 1] == addition.number()) {
            return cache[slot + 2];
        }
        int result = variable >= counter.first
                ? counter.beforeAdding(this, set, addition.amount())
                : node(variable, before(branch(set, false), addition), before(branch(set, true), addition));
        return remember(key, addition.number(), result);
    }

    /** The first variable that a set asks about; for a constant, more than any. */
    int variableOf(int set) {
        return nodes[4 * set];
    }

    /** The set where its first variable has this value. */
    int branch(int set, boolean value) {
        return nodes[4 * set + (value ? 2 : 1)];
    }

    /** What the states of the set become when these values are given. */
    public int after(int set, int values) {
        if (values == TRUE || set == FALSE) {
            return set;
        }
        if (set == TRUE) {
            return values;
        }
        int key = set << OPERATION_BITS | ASSIGN;
        int slot = 3 * (hash(key, values, 0) & cacheMask);
        if (cache[slot] == key && cache[slot + 1] == values) {
            return cache[slot + 2];
        }
        int[] table = nodes;
        int variable = table[4 * values];
        if (table[4 * set] < variable) {
            int low = after(table[4 * set + 1], values);
            int high = after(table[4 * set + 2], values);
            return remember(key, values, node(table[4 * set], low, high));
        }
        boolean isSet = table[4 * values + 1] == FALSE;
        int either = table[4 * set] == variable ? or(table[4 * set + 1], table[4 * set + 2]) : set;
        int rest = after(either, table[4 * values + (isSet ? 2 : 1)]);
        return remember(key, values, isSet ? node(variable, FALSE, rest) : node(variable, rest, FALSE));
    }

    boolean contains(int set, boolean[] state) {
        int node = set;
        while (node > TRUE) {
            node = nodes[4 * node + (state[nodes[4 * node]] ? 2 : 1)];
        }
        return node == TRUE;
    }

    private int remember(int key, int operand, int result) {
        int slot = 3 * (hash(key, operand, 0) & cacheMask);
        cache[slot] = key;
        cache[slot + 1] = operand;
        cache[slot + 2] = result;
        if (++unpaid == BATCH) {
            unpaid = 0;
            budget.spend(BATCH * STEPS);
        }
        return result;
    }

    private void grow() {
        if (size >= maxNodes) {
            if (size < MOST_NODES) {
                budget.wantMemory();
            }
            throw new Budget.Exhausted();
        }
        int capacity = buckets.length * (size < 1 << 17 ? 4 : 2);
        nodes = Arrays.copyOf(nodes, 4 * capacity);
        buckets = new int[capacity];
        for (int node = 2; node < size; node++) {
            int bucket = hash(nodes[4 * node], nodes[4 * node + 1], nodes[4 * node + 2]) & (capacity - 1);
            nodes[4 * node + 3] = buckets[bucket];
            buckets[bucket] = node;
        }
        if (capacity <= LARGEST_CACHE) {
            cache = new int[3 * capacity];
            cacheMask = capacity - 1;
        }
    }

    private static int hash(int a, int b, int c) {
        int mixed = a * 0x9E3779B9 + b * 0x85EBCA6B + c * 0xC2B2AE35;
        return mixed ^ mixed >>> 15;
    }
}
