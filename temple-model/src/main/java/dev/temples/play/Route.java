package dev.temples.play;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The way to win that hints follow. Routes from two states may each lead through the other, so a hero who is on this one
 * is never given another, and a save keeps it as far as the next step that cannot be undone.
 */
final class Route {
    private final List<Action> actions = new ArrayList<>();
    /** The state before each action. */
    private final List<State> states = new ArrayList<>();
    /** Whether it came from a save. Any other is saved once it is followed, so that asking changes nothing. */
    private boolean wasSaved;

    /** The rest of the route, which is a new one if the hero is off it; none if there is no win to head for. */
    List<Move> from(Hero hero) {
        State state = GraphMoves.state(hero);
        if (!states.contains(state)) {
            actions.clear();
            states.clear();
            wasSaved = false;
            Hero next = hero;
            for (Move move : Solver.winningRoute(hero, Solver.DEFAULT_BUDGET).orElse(List.of())) {
                states.add(GraphMoves.state(next));
                actions.add(GraphMoves.action(next, move));
                next = next.after(move);
            }
        }
        int at = Math.max(0, states.lastIndexOf(state));
        return GraphMoves.moves(hero.temple(), state.place(), actions.subList(at, actions.size()));
    }

    /** What a save keeps of it. */
    Optional<String> text(State state) {
        int at = states.lastIndexOf(state);
        if (at < (wasSaved ? 0 : 1)) {
            return Optional.empty();
        }
        List<String> text = new ArrayList<>();
        for (int i = at; i < actions.size() && hasSameBelongings(states.get(i), state); i++) {
            text.add(actions.get(i).kind() + ":" + actions.get(i).index());
        }
        return Optional.of(String.join(" ", text));
    }

    private static boolean hasSameBelongings(State one, State other) {
        return one.taken().equals(other.taken()) && one.opened().equals(other.opened());
    }

    /** Reads the {@link #text} of this state in this very graph. */
    void read(String text, State from) {
        wasSaved = true;
        State state = from;
        for (String word : text.split(" ", -1)) {
            Action action = new Action(Action.Kind.valueOf(word.split(":", -1)[0]), RunNotes.number(word, ":", 1));
            states.add(state);
            actions.add(action);
            state = state.after(action);
        }
    }
}
