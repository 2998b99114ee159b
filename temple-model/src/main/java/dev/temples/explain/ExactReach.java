package dev.temples.explain;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tries every play of a small temple, for the few losses that come from how its switches depend on each other. */
final class ExactReach {
    private static final int MOST_STATES = 30_000;
    /** What it costs at most, in steps like the solver's. */
    static final long MOST_STEPS = 100L * MOST_STATES;

    private ExactReach() {}

    /** The places that some play from this state enters; empty if there are too many plays to try. */
    static Optional<BitSet> places(State start) {
        BitSet places = new BitSet();
        Set<State> seen = new HashSet<>(List.of(start));
        Deque<State> pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty() && seen.size() <= MOST_STATES) {
            State state = pending.pop();
            places.set(state.place());
            for (Action action : state.actions()) {
                State next = state.after(action);
                if (seen.add(next)) {
                    pending.push(next);
                }
            }
        }
        return pending.isEmpty() ? Optional.of(places) : Optional.empty();
    }
}
