package dev.temples.compiler.report.logic;

import dev.temples.logic.Requirement;
import dev.temples.model.Condition;
import dev.temples.model.Lock;
import java.util.List;

/** A way from one zone into another, with all that bars it on the way. */
final class ZoneLink {
    final int from;
    final int to;
    final List<Lock> locks;
    final Condition condition;
    final Requirement needs;

    /** The ways of the graph by which it leaves and arrives. */
    final int departure;

    final int arrival;

    ZoneLink(int from, int to, List<Lock> locks, Condition condition, Requirement needs, int departure, int arrival) {
        this.from = from;
        this.to = to;
        this.locks = locks;
        this.condition = condition;
        this.needs = needs;
        this.departure = departure;
        this.arrival = arrival;
    }

    boolean isFree() {
        return locks.isEmpty() && needs == Requirement.ALWAYS;
    }

    /** Whether the same things bar both, whichever way they lead. */
    boolean isBarredLike(ZoneLink other) {
        return locks.size() == other.locks.size() && locks.containsAll(other.locks) && needs.isSameAs(other.needs);
    }
}
