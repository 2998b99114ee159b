package dev.temples.solve.zones;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.solve.budget.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hero who is anywhere in the home: zones that can be walked to and back from with nothing coming of it. Opening and
 * taking never revert, so where in the home the hero stands makes no difference, and only steps that change something
 * are recorded. After a step the home may lack a few zones that belong; the ways to them count as ways out.
 */
public final class Explorer {
    public final ZoneState at;
    private final ZoneSearch search;
    private final ZoneGraph graph;
    private final Budget budget;
    private final BitSet home = new BitSet();
    private final List<Stash> stashes = new ArrayList<>();
    private final List<Edge> frontier = new ArrayList<>();
    /** The part of the frontier that may lead to an automatic stash and back. */
    private final List<Edge> toAutomatic = new ArrayList<>();

    private @Nullable Trail trail;

    /** Explores from a copy of the state. */
    public Explorer(ZoneSearch search, ZoneState start) {
        this(search, new ZoneState(start), null);
    }

    private Explorer(ZoneSearch search, ZoneState at, @Nullable Trail trail) {
        this.search = search;
        this.at = at;
        this.trail = trail;
        graph = search.graph;
        budget = search.budget;
        findHome();
    }

    public Explorer fork() {
        return new Explorer(search, new ZoneState(at), trail);
    }

    /** A new explorer who has taken one more step. */
    public Explorer after(ZoneStep step) {
        ZoneState next = new ZoneState(at);
        next.apply(step);
        return new Explorer(search, next, new Trail(trail, step));
    }

    public @Nullable Trail trail() {
        return trail;
    }

    public boolean isHome(int zone) {
        return home.get(zone);
    }

    int[] homeZones() {
        return Graphs.members(home);
    }

    /** The stashes still lying in the home, the last found last. Taking changes the list. */
    public List<Stash> stashes() {
        return stashes;
    }

    /** The home's shut locks and its ways out, the last found last. Any step changes the list. */
    public List<Edge> frontier() {
        int kept = 0;
        budget.spend(1 + frontier.size() / 8);
        for (int i = 0; i < frontier.size(); i++) {
            Edge edge = frontier.get(i);
            if (at.isShut(edge) || !home.get(edge.to)) {
                frontier.set(kept++, edge);
            }
        }
        frontier.subList(kept, frontier.size()).clear();
        return frontier;
    }

    public void take(Stash stash) {
        boolean learns = stash.addsTo(at.facts);
        stashes.remove(stashes.lastIndexOf(stash));
        record(new ZoneStep.Take(stash));
        afterTaking(stash, learns);
    }

    private void afterTaking(Stash stash, boolean learns) {
        if (stash.isShared()) {
            stashes.removeAll(stash.copies);
        }
        if (learns) {
            afterLearning(stash);
        }
    }

    /** Takes every stash of the home, unless one of them wins. */
    public void takeAll() {
        while (!stashes.isEmpty() && !at.hasWon()) {
            take(stashes.get(stashes.size() - 1));
        }
    }

    /** The same, and also fetches each automatic stash from which the hero can turn round. */
    public void collectAll() {
        takeAll();
        for (Edge edge = wayToAutomatic(); edge != null && !at.hasWon(); edge = wayToAutomatic()) {
            pass(edge);
            takeAll();
        }
    }

    /** An open edge to an automatic stash, from which the hero can turn round. */
    public @Nullable Edge wayToAutomatic() {
        for (int i = toAutomatic.size() - 1; i >= 0; i--) {
            Edge edge = toAutomatic.get(i);
            budget.spend(1);
            if (!at.gainsAt(edge.to)) {
                toAutomatic.remove(i);
            } else if (at.canPass(edge)) {
                return edge;
            }
        }
        return null;
    }

    public void open(Edge edge) {
        Stash purchase = edge.purchase;
        boolean learns = purchase != null && purchase.addsTo(at.facts);
        record(new ZoneStep.Open(edge));
        if (purchase != null) {
            grow(edge.to);
            afterTaking(purchase, learns);
        } else if (at.canWalk(edge) && edge.reversible) {
            grow(edge.to);
        } else if (!edge.reversible || !at.canPass(edge)) {
            // The lock's other side may be what lets some other way lead back.
            reviewFrontier();
        }
    }

    /** Opens the edge if it is shut, and goes through if that leads out of the home. */
    public void pass(Edge edge) {
        if (at.isShut(edge)) {
            open(edge);
        }
        if (home.get(edge.to) || at.hasWon()) {
            return;
        }
        Stash stash = graph.automatic[edge.to];
        boolean learns = stash != null && at.gainsAt(edge.to) && stash.addsTo(at.facts);
        record(new ZoneStep.Go(edge));
        if (!edge.reversible || at.hasWon()) {
            findHome();
            return;
        }
        grow(edge.to);
        if (stash != null) {
            afterTaking(stash, learns);
        }
    }

    private void record(ZoneStep step) {
        at.apply(step);
        trail = new Trail(trail, step);
    }

    /** New facts only add to the home, unless they make a goal in it one that ends the run. */
    private void afterLearning(Stash source) {
        if (source.servesGoal) {
            findHome();
        } else {
            reviewFrontier();
        }
    }

    private void findHome() {
        home.clear();
        stashes.clear();
        frontier.clear();
        toAutomatic.clear();
        grow(at.zone);
    }

    private void reviewFrontier() {
        List<Edge> ways = new ArrayList<>();
        for (Edge edge : frontier()) {
            if (at.canWalk(edge)) {
                ways.add(edge);
            }
        }
        follow(ways);
    }

    /** Adds a zone that is known to belong, and all that can be walked to from it and back. */
    private void grow(int first) {
        if (!home.get(first)) {
            List<Edge> ways = new ArrayList<>();
            spread(first, ways);
            follow(ways);
        }
    }

    private void follow(List<Edge> ways) {
        while (!ways.isEmpty()) {
            Edge edge = ways.remove(ways.size() - 1);
            if (!home.get(edge.to) && (edge.reversible || leadsHome(edge.to))) {
                spread(edge.to, ways);
            }
        }
    }

    /** Follows the edges that can be walked back, and lists the others that can be walked. */
    private void spread(int first, List<Edge> oneWay) {
        BreadthFirst walk = search.walk.clear().start(first);
        home.set(first);
        while (walk.hasNext()) {
            int zone = walk.next();
            budget.spend(1 + graph.exits[zone].length);
            for (Stash stash : graph.stashesIn[zone]) {
                if (!stash.automatic && !at.taken.get(stash.index)) {
                    stashes.add(stash);
                }
            }
            for (Edge edge : graph.exits[zone]) {
                if (home.get(edge.to) && !at.isShut(edge)) {
                    continue;
                }
                boolean walks = at.canWalk(edge);
                if (walks && edge.reversible) {
                    home.set(edge.to);
                    walk.reach(edge.to);
                    continue;
                }
                frontier.add(edge);
                if (walks) {
                    oneWay.add(edge);
                } else if (edge.reversible && edge.purchase == null && at.gainsAt(edge.to)) {
                    toAutomatic.add(edge);
                }
            }
        }
    }

    private boolean leadsHome(int first) {
        BreadthFirst walk = search.walk.clear().start(first);
        while (walk.hasNext()) {
            Edge[] exits = graph.exits[walk.next()];
            budget.spend(1 + exits.length);
            for (Edge edge : exits) {
                if (!walk.has(edge.to) && at.canWalk(edge)) {
                    if (home.get(edge.to)) {
                        return true;
                    }
                    walk.reach(edge.to);
                }
            }
        }
        return false;
    }
}
