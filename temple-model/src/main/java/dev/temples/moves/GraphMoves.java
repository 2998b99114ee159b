package dev.temples.moves;

import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
        LogicGraph graph = World.of(temple).logic().graph();
        List<Move> moves = new ArrayList<>(actions.size());
        int place = from;
        for (Action action : actions) {
            moves.add(move(temple, place, action));
            place = graph.placeAfter(place, action);
        }
        return moves;
    }

    /** The thing that a move takes, opens or uses, be it a room's or a map's; empty if the temple has none such. */
    public static Optional<Thing> thing(Temple temple, Move move) {
        World world = World.of(temple);
        if (move instanceof Move.Take) {
            return temple.roomAt(move.from()).flatMap(world::lootOf);
        }
        if (move instanceof Move.Open open) {
            return open.passage()
                    .lock()
                    .filter(lock -> World.of(temple).has(lock))
                    .map(world::thingOf);
        }
        if (move instanceof Move.Set set && world.number(move.from()) >= 0) {
            for (Thing lever : world.place(move.from()).things()) {
                if (lever.kind() == Thing.Kind.SWITCH && lever.sets().contains(set.setting())) {
                    return Optional.of(lever);
                }
            }
        }
        Thing named = named(move);
        return named == null ? Optional.empty() : world.thing(named.id());
    }

    /** The way that a move takes or opens. */
    public static Optional<Passage> way(Move move) {
        return Optional.ofNullable(
                move instanceof Move.Go go ? go.passage() : move instanceof Move.Open open ? open.passage() : null);
    }

    /** What a move sets with a lever, be it a room's or a map's. */
    public static Optional<Setting> setting(Move move) {
        return move instanceof Move.Set set
                ? Optional.of(set.setting())
                : move instanceof Move.Use use ? use.setting() : Optional.empty();
    }

    static @Nullable Thing named(Move move) {
        if (move instanceof Move.Collect collect) {
            return collect.thing();
        }
        return move instanceof Move.Unlock unlock ? unlock.thing() : move instanceof Move.Use use ? use.thing() : null;
    }

    /** A game names a map's things, and knows a room's only by the room. */
    static Move move(Temple temple, int place, Action action) {
        TempleGraph logic = World.of(temple).logic();
        Position here = temple.rooms().get(place).position();
        Action.Kind kind = action.kind();
        if (kind == Action.Kind.GO) {
            return new Move.Go(logic.passage(action.index()));
        }
        if (kind == Action.Kind.OPEN) {
            return opening(temple, here, temple.locks().get(action.index()));
        }
        if (kind == Action.Kind.RESTART) {
            return new Move.Restart(
                    here,
                    temple.rooms().get(logic.graph().placeAfter(place, action)).position());
        }
        if (kind == Action.Kind.WASTE) {
            return new Move.Waste(here, logic.spentItems().get(action.index()).item());
        }
        TempleGraph.Origin origin =
                kind == Action.Kind.TAKE ? logic.pickup(action.index()) : logic.trigger(action.index());
        Thing thing = origin.thing().orElseThrow();
        boolean isNamed = temple.thing(thing.id()).isPresent();
        if (thing.kind() == Thing.Kind.SWITCH) {
            return isNamed
                    ? new Move.Use(here, thing, origin.setting())
                    : new Move.Set(here, origin.setting().orElseThrow());
        }
        return isNamed ? new Move.Collect(here, thing) : new Move.Take(here);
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

    /** The action that a legal move is. */
    public static Action action(Hero hero, Move move) {
        return Objects.requireNonNull(action(hero.temple(), hero.state, move));
    }

    /** The action that a move is, legal now or not; null if the temple has no such passage, loot, lock or lever. */
    static @Nullable Action action(Temple temple, State state, Move move) {
        TempleGraph logic = World.of(temple).logic();
        if (move instanceof Move.Go go) {
            int exit = temple.exits(move.from()).indexOf(go.passage());
            return exit < 0 ? null : Action.go(state.graph.waysFrom(state.place())[exit]);
        }
        if (move instanceof Move.Open open) {
            for (Lock lock : open.passage().locks()) {
                if (World.of(temple).has(lock) && !state.isOpen(lock.index())) {
                    return Action.open(lock.index());
                }
            }
            return null;
        }
        if (move instanceof Move.Restart) {
            return state.restart();
        }
        if (move instanceof Move.Waste waste) {
            return temple.mechanics().holding(waste.item()).wastable()
                    ? Action.waste(logic.spentItem(waste.item(), move.from()))
                    : null;
        }
        Thing thing = thing(temple, move).orElse(null);
        if (thing == null) {
            return null;
        }
        if (move instanceof Move.Unlock) {
            return World.of(temple)
                    .lockOf(thing)
                    .map(lock -> Action.open(lock.index()))
                    .orElse(null);
        }
        Optional<Setting> setting = setting(move);
        if (setting.isPresent()) {
            return trigger(logic, state, thing, setting);
        }
        boolean fits = move instanceof Move.Use
                ? thing.kind() == Thing.Kind.SWITCH && thing.sets().isEmpty()
                : thing.isLoot();
        return fits && logic.pickupOf(thing) >= 0 ? Action.take(logic.nextPickupOf(thing, state)) : null;
    }

    private static @Nullable Action trigger(TempleGraph logic, State state, Thing thing, Optional<Setting> setting) {
        for (int trigger : state.graph.triggersAt(state.place())) {
            TempleGraph.Origin origin = logic.trigger(trigger);
            if (origin.thing().orElseThrow().id().equals(thing.id())
                    && origin.setting().equals(setting)) {
                return Action.trigger(trigger);
            }
        }
        return null;
    }
}
