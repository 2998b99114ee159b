package dev.temples.solve.deadend;

import dev.temples.solve.zones.ZoneGraph;
import java.util.BitSet;

/** One case of what a dead end could be like. Whatever is in neither set of a pair is undecided. */
final class Assumptions {
    /** Facts that the stuck hero holds, and lacks. */
    final BitSet held;

    final BitSet missing;

    /** Spent items whose locks in the dead end are all open. */
    final BitSet sufficient;
    /** Spent items of which a lock there stays shut, so that the hero has none left. */
    final BitSet exhausted;

    /** Zones that the dead end holds, and does not. */
    final BitSet inside;

    final BitSet outside;

    Assumptions() {
        held = new BitSet();
        missing = new BitSet();
        sufficient = new BitSet();
        exhausted = new BitSet();
        inside = new BitSet();
        outside = new BitSet();
    }

    Assumptions(Assumptions other) {
        held = (BitSet) other.held.clone();
        missing = (BitSet) other.missing.clone();
        sufficient = (BitSet) other.sufficient.clone();
        exhausted = (BitSet) other.exhausted.clone();
        inside = (BitSet) other.inside.clone();
        outside = (BitSet) other.outside.clone();
    }

    /** Splits the case in two: this one goes on holding the fact, and the one returned lacks it. */
    Assumptions splitOnFact(int fact, ZoneGraph graph) {
        Assumptions other = new Assumptions(this);
        held.set(graph.firstFact[fact], fact + 1);
        other.missing.set(fact, graph.endFact[fact]);
        return other;
    }

    /** This one goes on with enough of the spent item, and the one returned has run out. */
    Assumptions splitOnSpentItem(int item) {
        Assumptions other = new Assumptions(this);
        sufficient.set(item);
        other.exhausted.set(item);
        return other;
    }

    /** This one goes on with the zone, and the one returned without. */
    Assumptions splitOnZone(int zone) {
        Assumptions other = new Assumptions(this);
        inside.set(zone);
        other.outside.set(zone);
        return other;
    }
}
