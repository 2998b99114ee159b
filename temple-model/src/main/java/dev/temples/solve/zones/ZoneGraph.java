package dev.temples.solve.zones;

import dev.temples.internal.Graphs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A logic graph in which nothing reverts, with its places merged into zones. */
public final class ZoneGraph {
    public static final int NONE = -1;

    public final int zones;
    public final int spentItems;
    public final int locks;
    public final int facts;
    /** Zones and edges together: the steps that one pass over the graph costs. */
    public final int size;

    /** By place. */
    public final int[] zoneOf;

    public final Edge[][] placeExits;
    /** By place, the lock that must be open for a hero to stand there, or {@link #NONE}. */
    public final int[] doorwayLock;

    /** By zone, the edges that lead to another zone or can eat a spent item. */
    public final Edge[][] exits;

    public final Edge[][] entries;
    /** By lock, its edges among {@link #exits}. */
    public final Edge[][] edgesOfLock;

    public final List<Stash> stashes;
    public final Stash[][] stashesIn;
    /** By zone, the stash that entering it takes. */
    public final @Nullable Stash[] automatic;
    /** By zone, when standing there wins. */
    public final @Nullable Need[] goal;
    /** The facts that goals ask about. */
    public final BitSet goalFacts = new BitSet();

    /** By fact, the first fact of the same item, and the bit after its last. */
    public final int[] firstFact;

    public final int[] endFact;
    /** By fact, the zone that holds its item, or {@link #NONE} unless exactly one does. */
    public final int[] onlySource;

    /** Whether {@link ZoneState#onlyLeadsBack} can be true of any edge. */
    public final boolean hasEdgesThatOnlyLeadBack;

    final boolean hasDoorways;
    final boolean hasDoorwayExits;

    /** By spent item, how many locks take it. */
    final int[] lockCount;
    /** The locks that a path may pass twice, or that may be the first way into two zones. */
    private final BitSet wideLocks = new BitSet();

    ZoneGraph(ZoneGraphBuilder parts, int start) {
        spentItems = parts.spentItems;
        locks = parts.locks;
        facts = parts.facts;
        stashes = parts.stashes;
        Edge[] all = parts.edges.toArray(new Edge[0]);
        int[] fromPlaces = new int[all.length];
        for (int i = 0; i < fromPlaces.length; i++) {
            fromPlaces[i] = all[i].fromPlace;
        }
        placeExits = sorted(all, fromPlaces, parts.places);
        doorwayLock = new int[parts.places];
        Arrays.fill(doorwayLock, NONE);
        Doorways doorways = new Doorways(parts, placeExits);
        hasDoorways = doorways.merge(start, doorwayLock);
        zoneOf = doorways.zoneOf;
        zones = Graphs.count(zoneOf);

        Edge[] edges = edgesThatMatter(all).toArray(new Edge[0]);
        int[][] keys = new int[3][edges.length];
        for (int i = 0; i < edges.length; i++) {
            keys[0][i] = edges[i].from;
            keys[1][i] = edges[i].to;
            keys[2][i] = edges[i].lock;
        }
        exits = sorted(edges, keys[0], zones);
        entries = sorted(edges, keys[1], zones);
        edgesOfLock = sorted(edges, keys[2], locks);
        size = zones + edges.length;
        lockCount = new int[spentItems];
        classifyLocks();

        goal = new Need[zones];
        for (Map.Entry<Integer, Need> entry : parts.goals.entrySet()) {
            goal[zoneOf[entry.getKey()]] = entry.getValue();
            entry.getValue().addUndecided(new BitSet(), new BitSet(), goalFacts);
        }
        firstFact = new int[facts];
        endFact = new int[facts];
        for (int first = 0; first < facts; first = endFact[first]) {
            int end = parts.itemEnds.nextSetBit(first + 1);
            Arrays.fill(firstFact, first, end, first);
            Arrays.fill(endFact, first, end, end);
        }
        automatic = new Stash[zones];
        stashesIn = placeStashes();
        onlySource = onlySources();
        WaysBack waysBack = new WaysBack(this);
        hasEdgesThatOnlyLeadBack = waysBack.mark(edges, start);
        hasDoorwayExits = waysBack.foundDoorwayExit;
    }

    /** Whether the lock is neither between one pair of zones nor on ways into one zone. */
    public boolean isWide(int lock) {
        return wideLocks.get(lock);
    }

    public boolean hasWideLocks() {
        return !wideLocks.isEmpty();
    }

    /** For each zone, where its edges lead with every lock open and every need met. */
    public int[][] successors() {
        int[][] successors = new int[zones][];
        for (int zone = 0; zone < zones; zone++) {
            successors[zone] = new int[exits[zone].length];
            for (int i = 0; i < exits[zone].length; i++) {
                successors[zone][i] = exits[zone][i].to;
            }
        }
        return successors;
    }

    private static Edge[][] sorted(Edge[] edges, int[] keys, int keyCount) {
        int[] counts = new int[keyCount];
        for (int key : keys) {
            if (key != NONE) {
                counts[key]++;
            }
        }
        Edge[][] sorted = new Edge[keyCount][];
        for (int key = 0; key < keyCount; key++) {
            sorted[key] = new Edge[counts[key]];
        }
        for (int i = keys.length - 1; i >= 0; i--) {
            if (keys[i] != NONE) {
                sorted[keys[i]][--counts[keys[i]]] = edges[i];
            }
        }
        return sorted;
    }

    /** Inside a zone an edge matters only as a means to open its lock, so one such means for a zone is enough. */
    private List<Edge> edgesThatMatter(Edge[] all) {
        int[] openedFrom = new int[locks];
        Arrays.fill(openedFrom, NONE);
        List<Edge> inner = new ArrayList<>();
        List<Edge> edges = new ArrayList<>();
        for (Edge edge : all) {
            edge.from = zoneOf[edge.fromPlace];
            edge.to = zoneOf[edge.toPlace];
            if (edge.from != edge.to) {
                edges.add(edge);
                if (edge.lock != NONE) {
                    openedFrom[edge.lock] = edge.from;
                }
            } else if (edge.lock != NONE) {
                inner.add(edge);
            }
        }
        for (Edge edge : inner) {
            if (openedFrom[edge.lock] != edge.from && !leavesBy(edge.toPlace, edge.lock)) {
                openedFrom[edge.lock] = edge.from;
                edges.add(edge);
            }
        }
        return edges;
    }

    private boolean leavesBy(int place, int lock) {
        for (Edge edge : placeExits[place]) {
            if (edge.lock == lock && edge.from != edge.to) {
                return true;
            }
        }
        return false;
    }

    private void classifyLocks() {
        for (int lock = 0; lock < locks; lock++) {
            if (edgesOfLock[lock].length == 0) {
                continue;
            }
            Edge first = edgesOfLock[lock][0];
            boolean onePair = true;
            boolean oneEnd = true;
            for (Edge edge : edgesOfLock[lock]) {
                onePair &= (edge.from == first.from && edge.to == first.to)
                        || (edge.from == first.to && edge.to == first.from);
                oneEnd &= edge.to == first.to;
            }
            wideLocks.set(lock, !onePair && !oneEnd);
            lockCount[first.cost]++;
        }
    }

    private Stash[][] placeStashes() {
        Map<List<Integer>, Integer> sorts = new HashMap<>();
        int[] counts = new int[zones];
        for (Stash stash : stashes) {
            stash.zone = zoneOf[stash.place];
            stash.servesGoal = stash.countsTowards(goalFacts);
            List<Integer> contents = contents(stash);
            sorts.putIfAbsent(contents, sorts.size());
            stash.sort = sorts.getOrDefault(contents, NONE);
            counts[stash.zone]++;
            if (stash.automatic) {
                automatic[stash.zone] = stash;
            }
        }
        Stash[][] byZone = new Stash[zones][];
        for (int zone = 0; zone < zones; zone++) {
            byZone[zone] = new Stash[counts[zone]];
        }
        for (Stash stash : stashes) {
            byZone[stash.zone][--counts[stash.zone]] = stash;
        }
        return byZone;
    }

    /** An item that a goal asks for can cut the home in two, and then it matters where the hero stood to take it. */
    private List<Integer> contents(Stash stash) {
        List<Integer> contents = new ArrayList<>();
        contents.add(stash.servesGoal ? stash.zone : NONE);
        contents.add(stash.isShared() ? stash.index : NONE);
        for (int item : stash.kinds) {
            contents.add(~item);
            contents.add(stash.gain[item]);
        }
        for (Grant grant : stash.grants) {
            contents.add(grant.first());
            contents.add(grant.count());
        }
        return contents;
    }

    private int[] onlySources() {
        int[] sources = new int[facts];
        Arrays.fill(sources, NONE);
        BitSet met = new BitSet();
        for (Stash stash : stashes) {
            for (Grant grant : stash.grants) {
                int first = grant.first();
                sources[first] = !met.get(first) || sources[first] == stash.zone ? stash.zone : NONE;
                met.set(first);
            }
        }
        for (int fact = 0; fact < facts; fact++) {
            sources[fact] = sources[firstFact[fact]];
        }
        return sources;
    }
}
