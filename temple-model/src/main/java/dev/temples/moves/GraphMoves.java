package dev.temples.moves;

import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.TempleGraph;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Translates between moves and the actions of a temple's logic graph. It is no part of the API. */
public final class GraphMoves {
    private GraphMoves() {}

    /** The hero's state on the graph. */
    public static State state(Hero hero) {
        return hero.state;
    }

    /** The moves that these actions are, when made in turn from a place. */
    public static List<Move> moves(Temple temple, int from, List<Action> actions) {
        LogicGraph graph = temple.logic().graph();
        List<Move> moves = new ArrayList<>(actions.size());
        int place = from;
        for (Action action : actions) {
            moves.add(move(temple, place, action));
            place = graph.placeAfter(place, action);
        }
        return moves;
    }

    static Move move(Temple temple, int place, Action action) {
        TempleGraph logic = temple.logic();
        Position here = temple.rooms().get(place).position();
        Action.Kind kind = action.kind();
        if (kind == Action.Kind.GO) {
            return new Move.Go(logic.passage(action.index()));
        }
        if (kind == Action.Kind.OPEN) {
            return opening(temple, here, temple.locks().get(action.index()));
        }
        if (kind == Action.Kind.RESTART) {
            return new Move.Restart(here, temple.entrance().orElseThrow().position());
        }
        TempleGraph.Origin origin =
                kind == Action.Kind.TAKE ? logic.pickup(action.index()) : logic.trigger(action.index());
        if (origin.thing().isEmpty()) {
            return kind == Action.Kind.TAKE
                    ? new Move.Take(here)
                    : new Move.Set(here, origin.setting().orElseThrow());
        }
        Thing thing = origin.thing().get();
        return thing.kind() == Thing.Kind.LOOT
                ? new Move.Collect(here, thing)
                : new Move.Use(here, thing, origin.setting());
    }

    private static Move opening(Temple temple, Position here, Lock lock) {
        if (lock.thing().isPresent()) {
            return new Move.Unlock(here, lock.thing().get());
        }
        for (Passage passage : temple.exits(here)) {
            if (passage.locks().contains(lock)) {
                return new Move.Open(passage);
            }
        }
        throw new IllegalArgumentException("No way out of " + here + " has lock " + lock.index());
    }

    /** The action that a move is, legal now or not; null if the temple has no such passage, loot, lock or lever. */
    static @Nullable Action action(Temple temple, State state, Move move) {
        TempleGraph logic = temple.logic();
        if (move instanceof Move.Go go) {
            int exit = temple.exits(move.from()).indexOf(go.passage());
            return exit < 0 ? null : Action.go(state.graph.waysFrom(state.place())[exit]);
        }
        if (move instanceof Move.Open open) {
            for (Lock lock : open.passage().locks()) {
                if (Resumption.isOwn(temple, lock) && !state.isOpen(lock.index())) {
                    return Action.open(lock.index());
                }
            }
            return null;
        }
        if (move instanceof Move.Take) {
            return taking(logic.pickupOf(state.place()));
        }
        if (move instanceof Move.Set set) {
            return trigger(logic, state, Optional.empty(), set.setting());
        }
        if (move instanceof Move.Collect collect) {
            return collect.thing().kind() == Thing.Kind.LOOT ? taking(logic.pickupOf(collect.thing())) : null;
        }
        if (move instanceof Move.Unlock unlock) {
            Optional<Lock> lock = temple.lockOf(unlock.thing());
            return lock.isPresent() ? Action.open(lock.get().index()) : null;
        }
        if (move instanceof Move.Use use) {
            if (use.setting().isPresent()) {
                return trigger(
                        logic, state, Optional.of(use.thing()), use.setting().get());
            }
            boolean onlyOpens = use.thing().kind() == Thing.Kind.SWITCH
                    && use.thing().sets().isEmpty();
            return onlyOpens ? taking(logic.pickupOf(use.thing())) : null;
        }
        return temple.mechanics().restart() ? Action.RESTART : null;
    }

    private static @Nullable Action taking(int pickup) {
        return pickup < 0 ? null : Action.take(pickup);
    }

    private static @Nullable Action trigger(TempleGraph logic, State state, Optional<Thing> thing, Setting setting) {
        for (int trigger : state.graph.triggersAt(state.place())) {
            TempleGraph.Origin origin = logic.trigger(trigger);
            if (origin.thing().equals(thing) && origin.setting().equals(Optional.of(setting))) {
                return Action.trigger(trigger);
            }
        }
        return null;
    }
}
