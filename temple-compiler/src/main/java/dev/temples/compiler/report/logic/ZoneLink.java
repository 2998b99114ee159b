package dev.temples.compiler.report.logic;

import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.explain.Labels;
import dev.temples.logic.Requirement;
import dev.temples.model.Condition;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;

/** A way from one zone into another, with all that bars it on the way. */
final class ZoneLink {
    final Zone from;
    final List<Lock> locks = new ArrayList<>();
    final Passage departure;
    Zone to;
    Passage arrival;
    Condition condition;
    Requirement needs;

    /** The link that one way makes. */
    ZoneLink(Zone from, Passage way, Requirement needs, Zone to) {
        this.from = from;
        this.to = to;
        this.needs = needs;
        departure = way;
        arrival = way;
        condition = way.condition();
        locks.addAll(way.locks());
    }

    /** Goes on from a zone that is only passed through. */
    void extend(Passage way, Requirement more, Zone beyond) {
        to = beyond;
        arrival = way;
        condition = condition.and(way.condition());
        needs = Requirement.both(needs, more);
        locks.addAll(way.locks());
    }

    boolean isFree() {
        return locks.isEmpty() && needs == Requirement.ALWAYS;
    }

    /** Whether the same things bar both, whichever way they lead. */
    boolean isBarredLike(ZoneLink other) {
        return locks.size() == other.locks.size() && locks.containsAll(other.locks) && needs.isSameAs(other.needs);
    }

    List<Badge> barriers(Badges badges) {
        return badges.barriers(locks, condition, departure.from());
    }

    /** Such as {@code the pit of Hall, 1F (1,1), to Cistern, B1 (3,2)}. */
    String label(Temple temple) {
        if (arrival.kind() == Passage.Kind.STEP) {
            return Labels.passage(temple, departure);
        }
        String end = arrival.kind() == Passage.Kind.PASSAGE ? "" : ", to " + Labels.room(temple, arrival.to());
        return Labels.passage(temple, arrival) + end;
    }

    /** Whether nothing leads back once it is taken, whatever is opened. A restart may. */
    boolean isPointOfNoReturn(Temple temple) {
        return from.region != to.region
                && (!temple.mechanics().restart() || temple.mechanics().restartsInPlace());
    }
}
