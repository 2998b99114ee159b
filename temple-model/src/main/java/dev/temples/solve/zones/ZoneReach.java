package dev.temples.solve.zones;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import dev.temples.internal.Graphs;
import dev.temples.solve.budget.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * The zones and edges that some play might still reach. Each path may use every item in reach, which no real play can
 * better, so all else is certainly out of reach.
 */
public final class ZoneReach {
    public final BitSet zones = new BitSet();
    /** Every fact in reach. */
    public final BitSet facts;
    /** By spent item, all that are in hand or in reach. */
    public final int[] stock;
    /** The stashes in reach, in an order in which the hero might come by them. */
    public final List<Stash> stashes = new ArrayList<>();

    private final ZoneState at;
    private final ZoneGraph graph;
    private final BitSet certain;
    private final BitSet avoided;
    private final BitSet missing;
    private final BitSet taken;

    /** By spent item, its column in {@link #tolls}. An item with one lock needs none: no path passes two. */
    private final int[] column;

    private final int columns;
    /** By zone and column, the fewest shut locks on a path there. Wide locks are not counted. */
    private final int[] tolls;

    /** The first 64 facts that goals ask about. */
    private final int[] goalFacts;
    /** By zone, a bit for each of those that automatic stashes give on every path there. */
    private final long[] gained;

    private final Deque<Edge> pending = new ArrayDeque<>();
    private final List<Edge> barred = new ArrayList<>();
    private boolean richer = true;

    public ZoneReach(ZoneState at, Budget budget) {
        this(at, at.facts, new BitSet(), new BitSet(), budget);
    }

    /**
     * The bound for plays that keep out of the avoided zones and never gain a missing fact. The state may hold more than
     * the hero does: only the certain facts are taken to end a run.
     */
    public ZoneReach(ZoneState at, BitSet certain, BitSet avoided, BitSet missing, Budget budget) {
        this.at = at;
        this.certain = certain;
        this.avoided = avoided;
        this.missing = missing;
        graph = at.graph;
        facts = (BitSet) at.facts.clone();
        stock = at.stock.clone();
        taken = (BitSet) at.taken.clone();
        column = new int[graph.spentItems];
        int count = 0;
        for (int item = 0; item < column.length; item++) {
            column[item] = graph.lockCount[item] > 1 ? count++ : NONE;
        }
        columns = count;
        tolls = new int[graph.zones * columns];
        int[] asked = Graphs.members(graph.goalFacts);
        goalFacts = Arrays.copyOf(asked, Math.min(asked.length, Long.SIZE));
        gained = new long[graph.zones];
        budget.spend((tolls.length + gained.length) / 16);
        arrive(at.zone);
        while (richer) {
            richer = false;
            for (Edge edge : barred) {
                pending.add(edge);
            }
            barred.clear();
            while (!pending.isEmpty()) {
                budget.spend(2 + columns / 4);
                cross(pending.remove());
            }
        }
    }

    /** Whether some play might pass this edge. Its lock is not asked about: the path there may have opened it. */
    public boolean admits(Edge edge) {
        return zones.get(edge.from) && zones.get(edge.to) && !endsRun(edge.from) && edge.need.holds(facts);
    }

    /** Whether some play might pass this edge into a zone that it has not been in, avoided or not. */
    public boolean mayEnterBy(Edge edge) {
        return zones.get(edge.from) && !endsRun(edge.from) && edge.need.holds(facts) && affords(edge);
    }

    private boolean affords(Edge edge) {
        if (!at.isShut(edge)) {
            return true;
        }
        return (column[edge.cost] == NONE ? 0 : tolls[edge.from * columns + column[edge.cost]]) < stock[edge.cost];
    }

    /** Whether every play that gets to this zone wins there. */
    public boolean endsRun(int zone) {
        Need goal = graph.goal[zone];
        if (goal == null) {
            return false;
        }
        BitSet held = (BitSet) certain.clone();
        for (long bits = gained[zone]; bits != 0; bits &= bits - 1) {
            held.set(goalFacts[Long.numberOfTrailingZeros(bits)]);
        }
        return goal.holds(held);
    }

    /** Whether a goal is in reach, and all that it needs. */
    public boolean mayWin() {
        for (int zone = zones.nextSetBit(0); zone >= 0; zone = zones.nextSetBit(zone + 1)) {
            Need goal = graph.goal[zone];
            if (goal != null && goal.holds(facts)) {
                return true;
            }
        }
        return false;
    }

    /** For each zone, where the edges that it {@link #admits} lead; if asked, without those that only lead back. */
    public int[][] successors(boolean firstVisitsOnly) {
        int[][] successors = new int[graph.zones][];
        for (int zone = 0; zone < graph.zones; zone++) {
            int[] targets = new int[graph.exits[zone].length];
            int count = 0;
            for (Edge edge : graph.exits[zone]) {
                if (admits(edge) && !(firstVisitsOnly && at.onlyLeadsBack(edge))) {
                    targets[count++] = edge.to;
                }
            }
            successors[zone] = count == targets.length ? targets : Arrays.copyOf(targets, count);
        }
        return successors;
    }

    private void cross(Edge edge) {
        if (!edge.need.holds(facts) || !affords(edge)) {
            barred.add(edge);
            return;
        }
        boolean first = !zones.get(edge.to);
        long after = gained[edge.from];
        Stash stash = graph.automatic[edge.to];
        if (stash != null && !at.taken.get(stash.index)) {
            if (stash.givesAny(missing, certain)) {
                return;
            }
            after |= goalFactsOf(stash);
        }
        boolean lowered = first || (gained[edge.to] & ~after) != 0;
        gained[edge.to] = first ? after : gained[edge.to] & after;
        int paid = at.isShut(edge) && !graph.isWide(edge.lock) ? column[edge.cost] : NONE;
        for (int i = 0; i < columns; i++) {
            int toll = tolls[edge.from * columns + i] + (i == paid ? 1 : 0);
            if (first || toll < tolls[edge.to * columns + i]) {
                tolls[edge.to * columns + i] = toll;
                lowered = true;
            }
        }
        if (lowered) {
            arrive(edge.to);
        }
    }

    private long goalFactsOf(Stash stash) {
        long bits = 0;
        for (int i = 0; i < goalFacts.length && stash.servesGoal; i++) {
            for (Grant grant : stash.grants) {
                bits |= grant.first() <= goalFacts[i] && goalFacts[i] < grant.endAfter(certain) ? 1L << i : 0;
            }
        }
        return bits;
    }

    private void arrive(int zone) {
        if (!zones.get(zone)) {
            zones.set(zone);
            gather(zone);
        }
        if (endsRun(zone)) {
            return;
        }
        for (Edge edge : graph.exits[zone]) {
            if (avoided.get(edge.to)) {
                continue;
            }
            // Open ways first, so that a toll is seldom lowered later.
            if (at.isShut(edge)) {
                pending.addLast(edge);
            } else {
                pending.addFirst(edge);
            }
        }
    }

    private void gather(int zone) {
        for (Stash stash : graph.stashesIn[zone]) {
            if (!taken.get(stash.index) && !stash.givesAny(missing, certain)) {
                taken.set(stash.index);
                stash.addGainTo(stock);
                stash.addFactsTo(facts);
                if (stash.grants.length > 0) {
                    facts.andNot(missing);
                }
                stashes.add(stash);
                richer = true;
            }
        }
    }
}
