package dev.temples.solve.budget;

import java.util.BitSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts a search's steps, each about one look at a place or a way, and stops it when they are used up. */
public final class Budget {
    /** Unwinds a search that has no steps left, or that gives up. */
    public static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Exhausted() {
            super(null, null, false, false);
        }
    }

    /** Other work, for which a search is held up. */
    public interface Pause {
        /** Returns the steps that the search may take before the next pause, or throws {@link Exhausted} to end it. */
        long takeTurns();
    }

    /** A stretch of work under terms of its own. Closing it brings back those that held before. */
    public final class Stretch implements AutoCloseable {
        private final long outerLimit = limit;
        private final long outerStop = stop;
        private final @Nullable Pause outerPause = pause;

        private final Costs.@Nullable Subject outerSubject = subject;

        private Stretch() {}

        @Override
        public void close() {
            limit = outerLimit;
            stop = outerStop;
            pause = outerPause;
            turnTo(outerSubject);
        }
    }

    /** Most searches end before this many steps, and are spared the keeping of costs. */
    private static final long COSTS_FROM = 2_000_000;

    /** The steps that were allowed in all. */
    public final long whole;

    private long limit;
    /** The count after which the search is paused or ended. */
    private long stop;

    private @Nullable Pause pause;
    private long spent;

    private @Nullable Costs costs;
    private Costs.@Nullable Subject subject;
    /** The count at which work on the subject began. */
    private long turnedAt;

    private boolean wantsMemory;

    /** A budget of this many steps. */
    public Budget(long limit) {
        whole = limit;
        this.limit = limit;
        stop = limit;
    }

    /** For work that cannot run away. */
    public static Budget unlimited() {
        return new Budget(Long.MAX_VALUE);
    }

    /**
     * Counts steps.
     *
     * @throws Exhausted if they are more than were left
     */
    public void spend(long steps) {
        spent += steps;
        if (spent > stop) {
            if (pause == null || isUsedUp()) {
                throw new Exhausted();
            }
            stop = after(pause.takeTurns());
        }
    }

    /** Allows at most this many more steps, with no pause. */
    public Stretch atMost(long steps) {
        Stretch stretch = new Stretch();
        limit = after(steps);
        stop = limit;
        pause = null;
        return stretch;
    }

    /** The result of some work that may be left undone; null if it takes more than this many steps, or gives up. */
    public <T> @Nullable T attempt(long steps, Supplier<@Nullable T> work) {
        Stretch stretch = atMost(steps);
        try {
            return work.get();
        } catch (Exhausted tooLong) {
            return null;
        } finally {
            stretch.close();
        }
    }

    /** Holds the work up after this many steps, and then as often as the pause says. */
    public Stretch pausing(long steps, Pause by) {
        Stretch stretch = new Stretch();
        stop = after(steps);
        pause = by;
        return stretch;
    }

    /** The steps counted so far. */
    public long spent() {
        return spent;
    }

    /** Whether more steps were counted than are allowed now. */
    public boolean isUsedUp() {
        return spent > limit;
    }

    /** Whether a search should say what it {@linkplain #workOn works on}. */
    public boolean keepsCosts() {
        return spent >= Math.min(COSTS_FROM, whole / 2);
    }

    /** Puts the steps from now on down to a place, unless it is negative, and to some switches. */
    public void workOn(int place, BitSet switches) {
        turnTo(new Costs.Subject(place, switches));
    }

    public Costs costs() {
        turnTo(null);
        return costs == null ? new Costs() : costs;
    }

    /** Notes that a search gives up for want of memory that a larger budget would allow. */
    public void wantMemory() {
        wantsMemory = true;
    }

    public boolean wantsMemory() {
        return wantsMemory;
    }

    private void turnTo(Costs.@Nullable Subject next) {
        if (subject != null && spent > turnedAt) {
            costs = costs == null ? new Costs() : costs;
            costs.add(subject, spent - turnedAt);
        }
        subject = next;
        turnedAt = spent;
    }

    private long after(long steps) {
        return spent + Math.min(steps, limit - spent);
    }
}
