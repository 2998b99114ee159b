package dev.temples.logic;

import dev.temples.internal.Graphs;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sets of places that free ways join in both directions. */
public final class Zones {
    public final int count;
    private final int[] zoneOf;

    private Zones(int[] zoneOf) {
        this.zoneOf = zoneOf;
        count = Graphs.count(zoneOf);
    }

    /**
     * The zones that a search may take for one place each: the hero can walk from any of their places to any other, and
     * nothing but the place changes on the way. A place with a goal is alone, since passing it could end the play.
     */
    public static Zones of(LogicGraph graph) {
        Builder free = new Builder(graph.places);
        for (Way way : graph.ways) {
            if (way.isPlain() && graph.goalsAt(way.from).length == 0) {
                free.add(way.from, way.to);
            }
        }
        return free.build();
    }

    public int of(int place) {
        return zoneOf[place];
    }

    /** The place of a zone that has the lowest number. */
    public int firstPlace(int zone) {
        int place = 0;
        while (zoneOf[place] != zone) {
            place++;
        }
        return place;
    }

    /** An empty list for each zone. */
    public <T> List<List<T>> lists() {
        List<List<T>> lists = new ArrayList<>(count);
        for (int zone = 0; zone < count; zone++) {
            lists.add(new ArrayList<>());
        }
        return lists;
    }

    /** The first of these places in each zone that has any. Null stands for all places. */
    public int[] placeInEach(@Nullable BitSet among) {
        BitSet seen = new BitSet(count);
        BitSet first = new BitSet(zoneOf.length);
        for (int place = 0; place < zoneOf.length; place++) {
            if (!seen.get(zoneOf[place]) && (among == null || among.get(place))) {
                seen.set(zoneOf[place]);
                first.set(place);
            }
        }
        return Graphs.members(first);
    }

    /** Whether a way only moves the hero about in one zone. */
    public boolean isInside(Way way) {
        return way.isPlain() && zoneOf[way.from] == zoneOf[way.to];
    }

    /** Gathers the ways that count as free. */
    public static final class Builder {
        private final int[][] ends;

        public Builder(int places) {
            ends = LogicGraph.lists(places);
        }

        public void add(int from, int to) {
            ends[from] = Graphs.with(ends[from], to);
        }

        public Zones build() {
            return new Zones(Graphs.components(ends));
        }
    }
}
