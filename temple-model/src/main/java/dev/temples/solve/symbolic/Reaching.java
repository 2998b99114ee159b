package dev.temples.solve.symbolic;

import dev.temples.internal.BreadthFirst;
import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.solve.method.Walker;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The possible states from which some play reaches a target, found backwards. */
final class Reaching {
    /** A zone's set after a transition added to it. Its first has no transition, and is the target. */
    private record Growth(int set, @Nullable Transition by) {}

    private final Encoding encoding;
    private final Diagrams sets;
    private final BreadthFirst order;
    private final int[] possible;
    private final int[] found;
    private final List<List<Growth>> history;
    /** By rank, the zones whose free transitions are still to be followed, and those whose paid ones are. */
    private final BitSet free = new BitSet();

    private final BitSet paid = new BitSet();

    private final boolean walksOnly;
    private int lastRank;
    private boolean goesOutwards;

    Reaching(Encoding encoding, int[] possible, int[] target) {
        this(encoding, possible, target, false);
    }

    /** For plays that take and open nothing, but for what a way hands out. */
    static Reaching byWalks(Encoding encoding, int[] possible, int[] target) {
        return new Reaching(encoding, possible, target, true);
    }

    private Reaching(Encoding encoding, int[] possible, int[] target, boolean walksOnly) {
        this.walksOnly = walksOnly;
        order = encoding.order;
        lastRank = order.count();
        this.encoding = encoding;

        this.possible = possible;
        sets = encoding.sets;
        found = new int[possible.length];
        history = encoding.zones.lists();
        for (int zone = 0; zone < found.length; zone++) {

            add(zone, target[zone], null);
        }
    }

    /** The states found so far in a zone. */
    int in(int zone) {
        return found[zone];
    }

    boolean has(State state) {
        return sets.contains(found[encoding.zones.of(state.place())], encoding.variables.of(state));
    }

    /** Searches until no more states can be found. */
    void complete() {
        while (isIncomplete()) {
            step();
        }
    }

    /** By zone, the possible states that a complete search does not find. */
    int[] rest() {
        complete();
        int[] rest = new int[found.length];
        for (int zone = 0; zone < rest.length; zone++) {
            rest[zone] = sets.without(possible[zone], found[zone]);
        }
        return rest;
    }

    /** Searches until a state is found, or no more can be; true if it was. */
    boolean find(State state) {
        boolean[] bits = encoding.variables.of(state);
        int zone = encoding.zones.of(state.place());
        while (!sets.contains(found[zone], bits)) {
            if (!isIncomplete()) {
                return false;
            }
            step();
        }
        return true;
    }

    private boolean isIncomplete() {
        return !free.isEmpty() || !paid.isEmpty();
    }

    /** Paying comes last, since counting makes diagrams large and free transitions may leave nothing to find. */
    private void step() {
        boolean paying = free.isEmpty();
        BitSet waiting = paying ? paid : free;
        int rank = walksOnly ? sweep(waiting) : waiting.length() - 1;
        int zone = order.node(rank);
        int target = found[zone];
        sets.spend(1 + encoding.entering.get(zone).size());
        for (Transition transition : encoding.entering.get(zone)) {
            if (transition.guard() != transition.guardIfFree() == paying
                    && (!walksOnly || encoding.isWalk(transition.offer()))
                    && found[transition.from()] != possible[transition.from()]) {
                transition.offer().workOn(sets.budget);
                add(transition.from(), sets.and(transition.guard(), transition.before(sets, found[zone])), transition);
            }
        }
        // Only now, so that a search that ran out of steps can go on.
        waiting.set(rank, found[zone] != target);
    }

    /** Goes to and fro, so that each zone gathers from all sides before it passes anything on. */
    private int sweep(BitSet waiting) {
        int rank = goesOutwards ? waiting.nextSetBit(lastRank) : waiting.previousSetBit(lastRank);
        if (rank < 0) {
            goesOutwards = !goesOutwards;
            return sweep(waiting);
        }
        lastRank = rank;
        return rank;
    }

    private void add(int zone, int states, @Nullable Transition by) {
        int larger = sets.or(found[zone], sets.and(states, possible[zone]));
        if (larger != found[zone]) {
            found[zone] = larger;
            history.get(zone).add(new Growth(larger, by));
            free.set(order.rank(zone));
            paid.set(order.rank(zone));
        }
    }

    /** A play to the target from a state that was found. Each transition leads to a state that was found earlier. */
    List<Action> playFrom(State start) {
        List<Action> play = new ArrayList<>();
        Walker walker = new Walker(encoding.graph, encoding.zones, sets.budget);
        State state = start;
        for (Transition next = foundBy(state); next != null; next = foundBy(state)) {
            for (int i = 0; i < next.times(); i++) {
                state = walker.make(state, next.offer(), play);
            }
        }
        return play;
    }

    private @Nullable Transition foundBy(State state) {
        boolean[] bits = encoding.variables.of(state);
        sets.spend(bits.length);
        List<Growth> growths = history.get(encoding.zones.of(state.place()));
        int first = 0;
        for (int last = growths.size() - 1; first < last; ) {
            int middle = (first + last) / 2;
            if (sets.contains(growths.get(middle).set(), bits)) {
                last = middle;
            } else {
                first = middle + 1;
            }
        }
        return growths.get(first).by();
    }
}
