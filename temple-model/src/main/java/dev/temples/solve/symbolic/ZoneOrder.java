package dev.temples.solve.symbolic;

import dev.temples.internal.BreadthFirst;

/** The zones that transitions lead to, nearest the start first. */
final class ZoneOrder {
    private final BreadthFirst search;

    ZoneOrder(Encoding encoding, int start) {
        search = new BreadthFirst(encoding.zones.count).start(start);
        while (search.hasNext()) {
            for (Transition transition : encoding.leaving.get(search.next())) {
                search.reach(transition.to);
            }
        }
    }

    int count() {
        return search.count();
    }

    int zone(int rank) {
        return search.node(rank);
    }

    int rank(int zone) {
        return search.rank(zone);
    }
}
