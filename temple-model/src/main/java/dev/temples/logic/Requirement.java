package dev.temples.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A condition on items and switches. Only a test of an item is ever negated: see {@link #fewer}. */
public final class Requirement {
    /** What a requirement asks about. */
    public enum Kind {
        /** The hero has {@link #count} or more of the kept item {@link #subject}. */
        ITEM,
        /** The hero has {@link #count} or more of the spent item {@link #subject} in hand. */
        SPENT,
        /** The switch {@link #subject} is in one of {@link #states}. */
        SWITCH,
        /** {@link #count} or more of {@link #parts} hold. */
        AT_LEAST
    }

    private static final Requirement[] NO_PARTS = {};

    /** The only requirement that asks for nothing, so that it may be compared with {@code ==}. */
    public static final Requirement ALWAYS = new Requirement(Kind.AT_LEAST, -1, 0, 0, NO_PARTS, false);
    /** The only requirement that asks for more parts than it has. */
    public static final Requirement NEVER = new Requirement(Kind.AT_LEAST, -1, 1, 0, NO_PARTS, false);

    public final Kind kind;
    public final int subject;
    public final int count;
    /** One bit for each state. */
    public final long states;

    public final Requirement[] parts;
    /** Whether a test of an item asks for fewer than {@link #count} instead. */
    public final boolean fewer;

    /** How many requirements it is made of, itself among them. */
    public final int size;

    private Requirement(Kind kind, int subject, int count, long states, Requirement[] parts, boolean fewer) {
        this.fewer = fewer;
        this.kind = kind;
        this.subject = subject;
        this.count = count;
        this.states = states;
        this.parts = parts;
        int sum = 1;
        for (Requirement part : parts) {
            sum += part.size;
        }
        size = sum;
    }

    /** Asks for this many of a kept item. */
    public static Requirement item(int item, int count) {
        return count <= 0 ? ALWAYS : new Requirement(Kind.ITEM, item, count, 0, NO_PARTS, false);
    }

    /** Asks for this many of a spent item in hand. */
    public static Requirement spent(int item, int count) {
        return count <= 0 ? ALWAYS : new Requirement(Kind.SPENT, item, count, 0, NO_PARTS, false);
    }

    /** Asks for a switch in one of the states whose bits are set. */
    public static Requirement switchIn(int index, long states) {
        return states == 0 ? NEVER : new Requirement(Kind.SWITCH, index, 0, states, NO_PARTS, false);
    }

    /** Asks for both. */
    public static Requirement both(Requirement first, Requirement second) {
        return first == ALWAYS ? second : second == ALWAYS ? first : atLeast(2, List.of(first, second));
    }

    /** Asks for either. */
    public static Requirement either(Requirement first, Requirement second) {
        return atLeast(1, List.of(first, second));
    }

    /** Asks for this many of the parts. Constant parts are folded away. */
    public static Requirement atLeast(int count, List<Requirement> parts) {
        List<Requirement> open = new ArrayList<>(parts.size());
        int missing = count;
        for (Requirement part : parts) {
            if (part == ALWAYS) {
                missing--;
            } else if (part != NEVER) {
                open.add(part);
            }
        }
        if (missing <= 0 || missing > open.size()) {
            return missing <= 0 ? ALWAYS : NEVER;
        }
        return open.size() == 1
                ? open.get(0)
                : new Requirement(Kind.AT_LEAST, -1, missing, 0, open.toArray(NO_PARTS), false);
    }

    /** What holds when this does not, given how many states each switch has. */
    public Requirement negated(int[] stateCounts) {
        if (kind == Kind.SWITCH) {
            return switchIn(subject, ~states & -1L >>> (Long.SIZE - stateCounts[subject]));
        }
        if (kind != Kind.AT_LEAST) {
            return new Requirement(kind, subject, count, 0, NO_PARTS, !fewer);
        }
        List<Requirement> negated = new ArrayList<>(parts.length);
        for (Requirement part : parts) {
            negated.add(part.negated(stateCounts));
        }
        return atLeast(parts.length - count + 1, negated);
    }

    /** Whether it tests only switches and kept items, and more items never make it fail. */
    public boolean isBasic() {
        boolean basic = kind != Kind.SPENT && !fewer;
        for (int i = 0; basic && i < parts.length; i++) {
            basic = parts[i].isBasic();
        }
        return basic;
    }

    /** Its tests of items and switches, at any depth. */
    public List<Requirement> tests() {
        if (kind != Kind.AT_LEAST) {
            return List.of(this);
        }
        List<Requirement> tests = new ArrayList<>(parts.length);
        for (Requirement part : parts) {
            tests.addAll(part.tests());
        }
        return tests;
    }

    /** The same with each of its {@link #tests} replaced. */
    public Requirement replacing(UnaryOperator<Requirement> change) {
        if (kind != Kind.AT_LEAST) {
            return change.apply(this);
        }
        List<Requirement> changed = new ArrayList<>(parts.length);
        for (Requirement part : parts) {
            changed.add(part.replacing(change));
        }
        return atLeast(count, changed);
    }

    /** Whether a test of a switch holds in this state. */
    public boolean accepts(int state) {
        return (states >>> state & 1) != 0;
    }

    /** Whether it asks for the same things in the same order. */
    public boolean isSameAs(Requirement other) {
        boolean same = kind == other.kind
                && subject == other.subject
                && count == other.count
                && fewer == other.fewer
                && states == other.states
                && parts.length == other.parts.length;
        for (int i = 0; same && i < parts.length; i++) {
            same = parts[i].isSameAs(other.parts[i]);
        }
        return same;
    }

    /** Whether it holds, given how many of each item the hero has and the state of each switch. */
    boolean holds(int[] kept, int[] spent, int[] switches) {
        if (kind == Kind.ITEM || kind == Kind.SPENT) {
            return (kind == Kind.ITEM ? kept : spent)[subject] >= count != fewer;
        }
        if (kind == Kind.SWITCH) {
            return accepts(switches[subject]);
        }
        int missing = count;
        for (int i = 0; i < parts.length && missing > 0; i++) {
            missing -= parts[i].holds(kept, spent, switches) ? 1 : 0;
        }
        return missing <= 0;
    }
}
