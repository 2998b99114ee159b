package dev.temples.solve.stages;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;

import dev.temples.solve.symbolic.Diagrams;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A condition on the counters of {@link Facts} and on the settings. */
final class Test {
    enum Kind {
        /** The counter {@link #subject} is {@link #count} or more. */
        HAS,
        /** The counter {@link #subject} is 0. */
        LACKS,
        /** The setting is in the diagram {@link #subject}. */
        SETTING,
        /** {@link #count} or more of {@link #parts} hold. */
        AT_LEAST
    }

    private static final Test[] NO_PARTS = {};
    static final Test ALWAYS = setting(TRUE);
    static final Test NEVER = setting(FALSE);

    final Kind kind;
    final int subject;
    final int count;
    final Test[] parts;
    /** How many tests it is made of. */
    final int size;

    private Test(Kind kind, int subject, int count, Test[] parts) {
        this.kind = kind;
        this.subject = subject;
        this.count = count;
        this.parts = parts;
        int sum = 1;
        for (Test part : parts) {
            sum += part.size;
        }
        size = sum;
    }

    static Test has(int counter, int count) {
        return new Test(Kind.HAS, counter, count, NO_PARTS);
    }

    static Test lacks(int counter) {
        return new Test(Kind.LACKS, counter, 0, NO_PARTS);
    }

    static Test setting(int set) {
        return new Test(Kind.SETTING, set, 0, NO_PARTS);
    }

    static Test all(List<Test> parts) {
        return atLeast(parts.size(), parts);
    }

    static Test atLeast(int count, List<Test> parts) {
        List<Test> open = new ArrayList<>(parts.size());
        int missing = count;
        for (Test part : parts) {
            if (part == ALWAYS) {
                missing--;
            } else if (part != NEVER) {
                open.add(part);
            }
        }
        if (missing <= 0 || missing > open.size()) {
            return missing <= 0 ? ALWAYS : NEVER;
        }
        return open.size() == 1 ? open.get(0) : new Test(Kind.AT_LEAST, -1, missing, open.toArray(NO_PARTS));
    }

    /**
     * The settings in which it holds. For one hero both arrays are the counters. For all heroes between two bounds, the
     * upper and then the lower give where it may hold, and the lower and then the upper where it must.
     */
    int holds(Diagrams sets, int[] forHas, int[] forLacks) {
        if (kind == Kind.HAS) {
            return forHas[subject] >= count ? TRUE : FALSE;
        }
        if (kind == Kind.LACKS) {
            return forLacks[subject] == 0 ? TRUE : FALSE;
        }
        if (kind == Kind.SETTING) {
            return subject;
        }
        if (count == 1 || count == parts.length) {
            int settled = count == 1 ? TRUE : FALSE;
            int set = parts[0].holds(sets, forHas, forLacks);
            for (int i = 1; i < parts.length && set != settled; i++) {
                int part = parts[i].holds(sets, forHas, forLacks);
                set = count == 1 ? sets.or(set, part) : sets.and(set, part);
            }
            return set;
        }
        int[] atLeast = new int[count + 1];
        atLeast[0] = TRUE;
        for (Test each : parts) {
            int part = each.holds(sets, forHas, forLacks);
            sets.spend(count);
            for (int i = count; i > 0; i--) {
                atLeast[i] = sets.or(atLeast[i], sets.and(part, atLeast[i - 1]));
            }
        }
        return atLeast[count];
    }

    /** Raises the needed counts so that a poorer hero who has them passes it wherever this one does. */
    void addNeeds(Diagrams sets, int[] counts, int[] needed) {
        if (kind == Kind.HAS && counts[subject] >= count) {
            needed[subject] = Math.max(needed[subject], count);
        }
        List<Test> sure = new ArrayList<>();
        for (int i = 0; i < parts.length && sure.size() < count; i++) {
            if (parts[i].holds(sets, counts, counts) == TRUE) {
                sure.add(parts[i]);
            }
        }
        for (Test part : sure.size() == count ? sure.toArray(NO_PARTS) : parts) {
            part.addNeeds(sets, counts, needed);
        }
    }

    /** Whether it asks for the same things in the same order. */
    boolean isSameAs(Test other) {
        boolean same = kind == other.kind && subject == other.subject && count == other.count && size == other.size;
        for (int i = 0; same && i < parts.length; i++) {
            same = i < other.parts.length && parts[i].isSameAs(other.parts[i]);
        }
        return same;
    }

    /** Adds the counters that its parts of one kind ask about. */
    void addCounters(Kind wanted, BitSet counters) {
        if (kind == wanted) {
            counters.set(subject);
        }
        for (Test part : parts) {
            part.addCounters(wanted, counters);
        }
    }
}
