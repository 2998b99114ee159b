package dev.temples.solve.symbolic;

import dev.temples.internal.BreadthFirst;

/** The regions that transitions lead to, nearest the start first. */
final class RegionOrder {
    private final BreadthFirst search;

    RegionOrder(Encoding encoding, int start) {
        search = new BreadthFirst(encoding.regions.count).start(start);
        while (search.hasNext()) {
            for (Transition transition : encoding.leaving.get(search.next())) {
                search.reach(transition.to);
            }
        }
    }

    int region(int rank) {
        return search.node(rank);
    }

    int rank(int region) {
        return search.rank(region);
    }
}
