package dev.temples.solve.route;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Playback;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Walker;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Saves a play the trips that it makes only because it does things in a bad order. It does the same things, the nearest
 * first. The state before the last action stays the very same, so that action is as fatal as it was.
 */
public final class Reordering {
    /** It is only for the reader's sake, so it takes few steps, and none of the verdict's. */
    private static final long MOST_STEPS = 200_000;

    private final LogicGraph graph;
    private final List<Action> actions;

    /** The moments at which more changes than the place. */
    private final BitSet deeds = new BitSet();

    /** By place, the moments whose taking or opening could be done there. Only those may go out of turn. */
    private final int[][] doneIn;

    /** The moments at which the play has just left all its earlier places for good, and its end. */
    private final BitSet partings = new BitSet();

    private final BreadthFirst walk;
    private long steps;

    private Reordering(State start, List<Action> actions) {
        this.actions = actions;
        graph = start.graph;
        walk = new BreadthFirst(graph.places);
        doneIn = LogicGraph.lists(graph.places);
        Playback playback = new Playback(start);
        int[] places = new int[actions.size() + 1];
        places[0] = start.place();
        for (int moment = 0; moment < actions.size(); moment++) {
            Action action = actions.get(moment);
            places[moment + 1] = graph.placeAfter(places[moment], action);
            int[] lying = action.kind() == Action.Kind.TAKE ? graph.pickups[action.index()].places : LogicGraph.NONE;
            for (int place : action.kind() == Action.Kind.OPEN ? graph.locks[action.index()].places : lying) {
                doneIn[place] = Graphs.with(doneIn[place], moment);
            }
            if (action.kind() != Action.Kind.GO || changes(playback.now(), graph.ways[action.index()])) {
                deeds.set(moment);
                playback.skipTo(places[moment]);
                playback.make(action);
            }
        }
        findPartings(places);
    }

    private void findPartings(int[] places) {
        int[] lastVisit = new int[graph.places];
        for (int moment = 1; moment < places.length; moment++) {
            lastVisit[places[moment]] = moment;
        }
        for (int moment = 0, returnsAt = 0; moment < places.length; moment++) {
            partings.set(moment, returnsAt < moment && lastVisit[places[moment]] > moment);
            returnsAt = Math.max(returnsAt, lastVisit[places[moment]]);
        }
        partings.set(actions.size());
    }

    /** The play from this start, with fewer actions if an order is found that needs fewer. */
    public static GraphPlay of(State start, GraphPlay play) {
        List<Action> actions = play.actions();
        if (!repeatsAWay(actions)) {
            return play;
        }
        State first = start.with(play.brought());
        List<Action> shorter = new ArrayList<>();
        new Reordering(first, actions).add(first, 0, actions.size() - 1, shorter);
        shorter.add(actions.get(actions.size() - 1));
        return new GraphPlay(play.brought(), shorter, play.isCutDown());
    }

    private static boolean repeatsAWay(List<Action> actions) {
        BitSet ways = new BitSet();
        for (Action action : actions) {
            if (action.kind() == Action.Kind.GO) {
                if (ways.get(action.index())) {
                    return true;
                }
                ways.set(action.index());
            }
        }
        return false;
    }

    /**
     * Adds a stretch of the play in the best order found, and returns the state after it. Where the nearest first leads
     * astray, as over a ledge too soon, each part between {@link #partings} is tried alone,
     * or else each half.
     */
    private State add(State first, int from, int to, List<Action> shorter) {
        List<Action> given = actions.subList(from, to);
        State last = first.after(given);
        List<Action> other = given.size() < 4 || steps > MOST_STEPS ? given : nearestFirst(first, from, to, last);
        if (other != null) {
            shorter.addAll(other.size() < given.size() ? other : given);
        } else if (partings.nextSetBit(from + 1) >= to) {
            int half = (from + to) / 2;
            add(add(first, from, half, shorter), half, to, shorter);
        } else {
            State state = first;
            for (int part = from; part < to; part = partings.nextSetBit(part + 1)) {
                state = add(state, part, Math.min(to, partings.nextSetBit(part + 1)), shorter);
            }
        }
        return last;
    }

    private @Nullable List<Action> nearestFirst(State first, int from, int to, State last) {
        BitSet pending = deeds.get(0, to);
        pending.clear(0, from);
        List<Action> made = new ArrayList<>();
        Playback playback = new Playback(first);
        for (walk.clear().start(first.place()); walk.hasNext() && steps <= MOST_STEPS; ) {
            playback.skipTo(walk.next());
            State there = playback.now();
            int deed = nextDeed(there, pending);
            if (deed >= 0) {
                Walker.addPath(walk, there.place(), made);
                made.add(actions.get(deed));
                pending.clear(deed);
                playback.make(actions.get(deed));
                walk.clear().start(playback.place());
            } else if (pending.isEmpty() && there.equals(last)) {
                Walker.addPath(walk, there.place(), made);
                return made;
            } else if (!there.isOver()) {
                walkOn(there);
            }
        }
        return null;
    }

    /** The first of the pending moments whose action can be made here; -1 if there is none. */
    private int nextDeed(State state, BitSet pending) {
        int first = pending.nextSetBit(0);
        if (first < 0 || state.allows(actions.get(first))) {
            return first;
        }
        for (int moment : doneIn[state.place()]) {
            if (pending.get(moment) && state.allows(actions.get(moment))) {
                return moment;
            }
        }
        return -1;
    }

    private void walkOn(State state) {
        for (int index : graph.waysFrom(state.place())) {
            Way way = graph.ways[index];
            steps++;
            if (!walk.has(way.to) && state.isUnlocked(way) && state.holds(way.needs) && !changes(state, way)) {
                walk.reach(way.to, index);
            }
        }
    }

    private static boolean changes(State state, Way way) {
        for (Effect effect : way.effects) {
            if (effect.isTake() ? !state.isTaken(effect.subject) : state.stateOf(effect.subject) != effect.state) {
                return true;
            }
        }
        return false;
    }
}
