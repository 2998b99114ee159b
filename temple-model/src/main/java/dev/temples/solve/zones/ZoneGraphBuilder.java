package dev.temples.solve.zones;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the parts of one {@link ZoneGraph}.
 *
 * <p>The searches know only stashes that are free to take. So a pickup with a need is put in a side place, behind an edge
 * with that need, and one with a cost in a side place behind a lock whose opening takes it. The way back is free, and no
 * other way leads out, so standing in a side place changes nothing.
 */
public final class ZoneGraphBuilder {
    final int spentItems;
    final List<Edge> edges = new ArrayList<>();
    /** Those that {@link #way} added with a lock. */
    final List<Edge> lockedEdges = new ArrayList<>();

    final List<Stash> stashes = new ArrayList<>();
    final Map<Integer, Need> goals = new HashMap<>();
    /** For each kept item, the bit after its last fact. */
    final BitSet itemEnds = new BitSet();

    int places;
    int locks;
    int facts;

    public ZoneGraphBuilder(int places, int locks, int spentItems) {
        this.places = places;
        this.locks = locks;
        this.spentItems = spentItems;
    }

    /** Adds a kept item that is counted up to this many, and returns its first fact. */
    public int keptItem(int most) {
        facts += most;
        itemEnds.set(facts);
        return facts - most;
    }

    /** The lock and its cost are {@link ZoneGraph#NONE} for a way that has none. */
    public void way(int handle, int from, int to, int lock, int cost, Need need) {
        Edge edge = new Edge(handle, from, to, lock, cost, need, null);
        edges.add(edge);
        if (lock != NONE) {
            lockedEdges.add(edge);
        }
    }

    /** Adds a place, and returns its number. */
    public int place() {
        return places++;
    }

    /** A place may have only one. No two of its grants may be of one item. It is a copy of the original, if any. */
    public Stash automaticPickup(int place, int[] gain, Grant[] grants, @Nullable Stash original) {
        return add(new Stash(stashes.size(), NONE, place, gain, grants, true, original));
    }

    /**
     * Adds what the hero may take in any of these places, and returns one of its copies. The cost is a spent item or
     * {@link ZoneGraph#NONE}. No two of its grants may be of one item.
     */
    public Stash pickup(int handle, int[] from, int[] gain, Grant[] grants, Need need, int cost) {
        int lock = cost == NONE ? NONE : locks++;
        Stash stash = null;
        for (int place : from) {
            int counter = need.isAlways() ? place : sidePlace(place, NONE, NONE, need, null);
            stash = add(new Stash(
                    stashes.size(), handle, cost == NONE ? counter : places, gain, grants, cost != NONE, stash));
            if (cost != NONE) {
                sidePlace(counter, lock, cost, Need.ALWAYS, stash);
            }
        }
        return Objects.requireNonNull(stash);
    }

    public void goal(int place, Need need) {
        Need other = goals.get(place);
        goals.put(place, other == null ? need : Need.atLeast(1, List.of(other, need)));
    }

    /** The graph for plays that begin in this place. */
    public ZoneGraph build(int start) {
        return new ZoneGraph(this, start);
    }

    private int sidePlace(int place, int lock, int cost, Need need, @Nullable Stash purchase) {
        edges.add(new Edge(NONE, place, places, lock, cost, need, purchase));
        edges.add(new Edge(NONE, places, place, NONE, NONE, Need.ALWAYS, null));
        return places++;
    }

    private Stash add(Stash stash) {
        stashes.add(stash);
        return stash;
    }
}
