package dev.temples.solve.unfold;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Walker;
import java.util.ArrayList;
import java.util.List;

/** A play of the unfolded graph as a play of the original, with the walks and levers that it took for granted. */
final class Retracing {
    final List<Integer> brought = new ArrayList<>();
    final List<Action> play = new ArrayList<>();

    private final UnfoldedGraph unfolded;
    private final Walker walker;
    private State state;

    /** The actions begin at the start, or before it. */
    Retracing(UnfoldedGraph unfolded, State start, List<Action> actions) {
        this.unfolded = unfolded;
        // The loss or win is proved by now, and a budget that ended here would throw that away.
        walker = new Walker(start.graph, unfolded.copies.zones, Budget.unlimited());
        state = start;
        int place = 0;
        for (Action action : actions) {
            int index = action.index();
            if (action.kind() == Action.Kind.OPEN) {
                make(firstAt(unfolded.openOptions.get(index), place));
            } else if (action.kind() == Action.Kind.TAKE
                    && unfolded.takeOptions.get(index).isEmpty()) {
                brought.add(index);
                state = state.with(List.of(index));
            } else if (action.kind() == Action.Kind.TAKE) {
                make(firstAt(unfolded.takeOptions.get(index), place));
            } else if (index < unfolded.wayOptions.size()) {
                make(unfolded.wayOptions.get(index));
                place = unfolded.wayOptions.get(index).to();
            }
        }
    }

    private static CopiedOffer firstAt(List<CopiedOffer> options, int place) {
        for (CopiedOffer option : options) {
            if (option.from() == place) {
                return option;
            }
        }
        throw new IllegalArgumentException("No option starts in copy " + place);
    }

    private void make(CopiedOffer option) {
        Action action = option.offer().action();
        if (action.kind() == Action.Kind.TAKE && state.isTaken(action.index())) {
            // As a way it can be walked again, to no effect.
            return;
        }

        for (Effect setting : option.chosen()) {
            if (state.stateOf(setting.subject) != setting.state) {
                state = walker.make(
                        state,
                        unfolded.copies.relevance.lever(option.offer().from(), setting.subject, setting.state),
                        play);
            }
        }
        state = walker.make(state, option.offer(), play);
    }
}
