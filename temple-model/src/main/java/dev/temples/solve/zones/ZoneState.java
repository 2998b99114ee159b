package dev.temples.solve.zones;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import java.util.BitSet;

/** A hero on a {@link ZoneGraph}. It is mutable, for speed: copy it to branch. */
public final class ZoneState {
    public final ZoneGraph graph;
    public final BitSet opened;
    public final BitSet taken;
    public final BitSet facts;
    /** By spent item, how many are in hand. */
    public final int[] stock;

    public int zone;

    /** A hero who has and has done nothing. */
    public ZoneState(ZoneGraph graph, int zone) {
        this.graph = graph;
        this.zone = zone;
        opened = new BitSet();
        taken = new BitSet();
        facts = new BitSet();
        stock = new int[graph.spentItems];
    }

    public ZoneState(ZoneState other) {
        graph = other.graph;
        opened = (BitSet) other.opened.clone();
        taken = (BitSet) other.taken.clone();
        facts = (BitSet) other.facts.clone();
        stock = other.stock.clone();
        zone = other.zone;
    }

    public boolean isShut(Edge edge) {
        return edge.lock != NONE && !opened.get(edge.lock);
    }

    public boolean canOpen(Edge edge) {
        return isShut(edge) && stock[edge.cost] > 0;
    }

    /** Whether the edge's lock, if it has one, is open or can be paid for. */
    public boolean canAfford(Edge edge) {
        return !isShut(edge) || stock[edge.cost] > 0;
    }

    public boolean canPass(Edge edge) {
        return !isShut(edge) && edge.need.holds(facts);
    }

    /** Whether the hero can pass and nothing comes of it: no gain, and no end of the run. */
    public boolean canWalk(Edge edge) {
        return canPass(edge) && !gainsAt(edge.to) && !winsAt(edge.to);
    }

    /** Whether entering the zone gives the hero anything. */
    public boolean gainsAt(int target) {
        Stash stash = graph.automatic[target];
        return stash != null && !taken.get(stash.index) && (stash.addsTo(facts) || stash.kinds.length > 0);
    }

    /** Whether entering the zone wins. */
    public boolean winsAt(int target) {
        Need goal = graph.goal[target];
        if (goal == null) {
            return false;
        }
        Stash stash = graph.automatic[target];
        if (stash == null || taken.get(stash.index)) {
            return goal.holds(facts);
        }
        BitSet after = (BitSet) facts.clone();
        stash.addFactsTo(after);
        return goal.holds(after);
    }

    public boolean hasWon() {
        return winsAt(zone);
    }

    /**
     * Whether the edge leads only to a zone that the hero will have visited, because it needs a fact from there. No play
     * from here enters a zone for the first time by such an edge.
     */
    public boolean onlyLeadsBack(Edge edge) {
        return edge.factFromEnd != NONE && !facts.get(edge.factFromEnd);
    }

    /** How many of a spent item are still lying in a zone, those that can also be taken elsewhere among them. */
    public int lyingIn(int target, int item) {
        int count = 0;
        for (Stash stash : graph.stashesIn[target]) {
            count += taken.get(stash.index) ? 0 : stash.gain[item];
        }
        return count;
    }

    /** Whether the step is legal for a hero who stands where it starts. */
    public boolean allows(ZoneStep step) {
        if (hasWon()) {
            return false;
        }
        if (step instanceof ZoneStep.Go go) {
            return canPass(go.edge());
        }
        return step instanceof ZoneStep.Open open
                ? canOpen(open.edge())
                : !taken.get(((ZoneStep.Take) step).stash().index);
    }

    /** Takes the step, from the zone where it starts. */
    public void apply(ZoneStep step) {
        if (step instanceof ZoneStep.Go go) {
            zone = go.edge().to;
        } else if (step instanceof ZoneStep.Open open) {
            zone = open.edge().from;
            opened.set(open.edge().lock);
            stock[open.edge().cost]--;
        } else {
            zone = graph.zoneOf[step.fromPlace()];
        }
        Stash stash = step.stash(graph);
        if (stash != null && !taken.get(stash.index)) {
            taken.set(stash.index);
            stash.addGainTo(stock);
            stash.addFactsTo(facts);
        }
    }
}
