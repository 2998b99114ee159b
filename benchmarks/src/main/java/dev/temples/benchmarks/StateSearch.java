package dev.temples.benchmarks;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.model.Temple;
import dev.temples.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** The baseline for temples with switches: it lists every state, as a plain search must before it can judge any. */
final class StateSearch {
    private StateSearch() {}

    /** How many states a hero who brings nothing can reach; empty if there are more than this. */
    static OptionalInt count(Temple temple, int most) {
        State start = State.start(World.of(temple).logic().graph());
        Set<State> seen = new HashSet<>(List.of(start));
        Deque<State> pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty() && seen.size() <= most) {
            State state = pending.remove();
            for (Action action : state.actions()) {
                State next = state.after(action);
                if (seen.add(next)) {
                    pending.add(next);
                }
            }
        }
        return pending.isEmpty() ? OptionalInt.of(seen.size()) : OptionalInt.empty();
    }
}
