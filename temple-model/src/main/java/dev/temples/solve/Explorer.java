package dev.temples.solve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hero who is anywhere in the home: the zones that can be strolled to and back from. Opening and taking never revert,
 * so where in the home the hero stands makes no difference, and only steps that change something are recorded.
 */
final class Explorer {
    final Situation at;
    private final Board board;
    private final Budget budget;
    private final BitSet home = new BitSet();
    private final List<Stash> stashes = new ArrayList<>();
    private final List<Edge> frontier = new ArrayList<>();
    private @Nullable Trail trail;

    /** Explores from a copy of the situation. */
    Explorer(Situation start, @Nullable Trail trail, Budget budget) {
        at = new Situation(start);
        board = start.board;
        this.trail = trail;
        this.budget = budget;
        settle();
    }

    Explorer fork() {
        return new Explorer(at, trail, budget);
    }

    /** A new explorer who has taken one more step. */
    Explorer after(Step step) {
        Situation next = new Situation(at);
        next.apply(step);
        return new Explorer(next, new Trail(trail, step), budget);
    }

    @Nullable
    Trail trail() {
        return trail;
    }

    boolean isHome(int zone) {
        return home.get(zone);
    }

    int[] homeZones() {
        return Graphs.members(home);
    }

    /** The loot still lying in the home, the last found last. Taking changes the list. */
    List<Stash> stashes() {
        return stashes;
    }

    /** The home's shut locks and its ways out, the last found last. Any step changes the list. */
    List<Edge> frontier() {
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

    void take(Stash stash) {
        boolean findsItem = stash.holdsMoreThan(at.items);
        record(new Step.Take(stash));
        stashes.remove(stashes.lastIndexOf(stash));
        if (findsItem) {
            settle();
        }
    }

    void takeAll() {
        while (!stashes.isEmpty()) {
            take(stashes.get(stashes.size() - 1));
        }
    }

    void open(Edge edge) {
        record(new Step.Open(edge));
        if (at.canStroll(edge) && edge.reversible) {
            grow(edge.to);
        } else {
            // The lock's other side may be what lets some other way lead back.
            settle();
        }
    }

    /** Opens the edge if it is shut, and goes through if that leads out of the home. */
    void pass(Edge edge) {
        if (at.isShut(edge)) {
            open(edge);
        }
        if (!home.get(edge.to)) {
            record(new Step.Go(edge));
            settle();
        }
    }

    private void record(Step step) {
        at.apply(step);
        trail = new Trail(trail, step);
    }

    private void settle() {
        home.clear();
        stashes.clear();
        frontier.clear();
        grow(at.zone);
    }

    /** Adds a zone that is known to belong, and all that can be strolled to from it and back. */
    private void grow(int first) {
        if (home.get(first)) {
            return;
        }
        List<Edge> doubtful = new ArrayList<>();
        spread(first, doubtful);
        while (!doubtful.isEmpty()) {
            Edge edge = doubtful.remove(doubtful.size() - 1);
            if (!home.get(edge.to) && leadsHome(edge.to)) {
                spread(edge.to, doubtful);
            }
        }
    }

    private void spread(int first, List<Edge> doubtful) {
        Deque<Integer> pending = new ArrayDeque<>();
        home.set(first);
        pending.push(first);
        while (!pending.isEmpty()) {
            int zone = pending.pop();
            budget.spend(1 + board.exits[zone].length);
            for (Stash stash : board.stashesIn[zone]) {
                if (!at.taken.get(stash.index)) {
                    stashes.add(stash);
                }
            }
            for (Edge edge : board.exits[zone]) {
                if (home.get(edge.to) && !at.isShut(edge)) {
                    continue;
                }
                boolean strolls = at.canStroll(edge);
                if (strolls && edge.reversible) {
                    home.set(edge.to);
                    pending.push(edge.to);
                } else {
                    frontier.add(edge);
                    if (strolls) {
                        doubtful.add(edge);
                    }
                }
            }
        }
    }

    private boolean leadsHome(int first) {
        BitSet seen = new BitSet();
        Deque<Integer> pending = new ArrayDeque<>();
        seen.set(first);
        pending.add(first);
        while (!pending.isEmpty()) {
            int zone = pending.remove();
            budget.spend(1 + board.exits[zone].length);
            for (Edge edge : board.exits[zone]) {
                if (!seen.get(edge.to) && at.canStroll(edge)) {
                    if (home.get(edge.to)) {
                        return true;
                    }
                    seen.set(edge.to);
                    pending.add(edge.to);
                }
            }
        }
        return false;
    }
}
