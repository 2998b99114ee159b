package dev.temples.solve.zones;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A condition on facts. A fact is a bit that says "the hero holds at least so many of this kept item". A need holds when
 * enough of its facts and parts do, so learning more facts never makes it false.
 */
public final class Need {
    private static final int[] NO_FACTS = {};
    private static final Need[] NO_PARTS = {};

    public static final Need ALWAYS = new Need(0, NO_FACTS, NO_PARTS);
    public static final Need NEVER = new Need(1, NO_FACTS, NO_PARTS);

    private final int enough;
    private final int[] facts;
    private final Need[] parts;

    private Need(int enough, int[] facts, Need[] parts) {
        this.enough = enough;
        this.facts = facts;
        this.parts = parts;
    }

    public static Need of(int fact) {
        return new Need(1, new int[] {fact}, NO_PARTS);
    }

    public static Need atLeast(int count, List<Need> needs) {
        int enough = count;
        int[] facts = new int[needs.size()];
        Need[] parts = new Need[needs.size()];
        int factCount = 0;
        int partCount = 0;
        for (Need need : needs) {
            if (need.isAlways()) {
                enough--;
            } else if (need.facts.length == 1 && need.parts.length == 0) {
                facts[factCount++] = need.facts[0];
            } else if (need.facts.length + need.parts.length > 0) {
                parts[partCount++] = need;
            }
        }
        if (enough <= 0 || enough > factCount + partCount) {
            return enough <= 0 ? ALWAYS : NEVER;
        }
        if (factCount == 0 && partCount == 1) {
            return parts[0];
        }
        return new Need(enough, Arrays.copyOf(facts, factCount), Arrays.copyOf(parts, partCount));
    }

    public boolean isAlways() {
        return enough == 0;
    }

    public boolean holds(BitSet held) {
        return enough == 0 || isMet(held, true);
    }

    /** Whether it would hold for a hero who had every fact but these. */
    public boolean mayHoldWithout(BitSet missing) {
        return enough == 0 || isMet(missing, false);
    }

    private boolean isMet(BitSet set, boolean member) {
        int met = 0;
        for (int fact : facts) {
            met += set.get(fact) == member ? 1 : 0;
        }
        for (Need part : parts) {
            met += part.isMet(set, member) ? 1 : 0;
        }
        return met >= enough;
    }

    /** Adds the facts that could still turn it either way, for a hero known to hold some and to lack others. */
    public void addUndecided(BitSet held, BitSet missing, BitSet undecided) {
        if (holds(held) || !mayHoldWithout(missing)) {
            return;
        }
        for (int fact : facts) {
            if (!held.get(fact) && !missing.get(fact)) {
                undecided.set(fact);
            }
        }
        for (Need part : parts) {
            part.addUndecided(held, missing, undecided);
        }
    }

    /** Adds facts that every hero who meets it holds. It may leave some out. */
    public void addImplied(BitSet implied) {
        if (enough == facts.length + parts.length) {
            for (int fact : facts) {
                implied.set(fact);
            }
            for (Need part : parts) {
                part.addImplied(implied);
            }
        }
    }

    /** True only if every hero who meets this need meets the other. */
    boolean implies(Need other) {
        if (other.isAlways() || isWrittenAs(other)) {
            return true;
        }
        for (int i = 0; i < parts.length && enough == facts.length + parts.length; i++) {
            if (parts[i].implies(other)) {
                return true;
            }
        }
        BitSet implied = new BitSet();
        addImplied(implied);
        return other.holds(implied);
    }

    private boolean isWrittenAs(Need other) {
        boolean same =
                enough == other.enough && Arrays.equals(facts, other.facts) && parts.length == other.parts.length;
        for (int i = 0; same && i < parts.length; i++) {
            same = parts[i].isWrittenAs(other.parts[i]);
        }
        return same;
    }
}
