package dev.temples.moves;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Thing;
import dev.temples.world.Pawn;
import dev.temples.world.Place;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Translates between a hero's moves and the actions of the logic graph. */
record HeroPawn(World world, State state) implements Pawn<Move> {
    /** A game names a map's things, and knows a room's only by the room. */
    @Override
    public Move move(int place, Action action) {
        TempleGraph logic = world.logic();
        Position here = position(place);
        Action.Kind kind = action.kind();
        if (kind == Action.Kind.GO) {
            return new Move.Go(logic.passage(action.index()));
        }
        if (kind == Action.Kind.OPEN) {
            return opening(here, world.temple().locks().get(action.index()));
        }
        if (kind == Action.Kind.RESTART) {
            return new Move.Restart(here, position(state.graph.placeAfter(place, action)));
        }
        if (kind == Action.Kind.WASTE) {
            return new Move.Waste(here, logic.spentItems().get(action.index()).item());
        }
        TempleGraph.Origin origin =
                kind == Action.Kind.TAKE ? logic.pickup(action.index()) : logic.trigger(action.index());
        Thing thing = origin.thing().orElseThrow();
        boolean isNamed = world.temple().thing(thing.id()).isPresent();
        if (thing.kind() == Thing.Kind.SWITCH) {
            return isNamed
                    ? new Move.Use(here, thing, origin.setting())
                    : new Move.Set(here, origin.setting().orElseThrow());
        }
        return isNamed ? new Move.Collect(here, thing) : new Move.Take(here);
    }

    private Position position(int place) {
        return world.temple().rooms().get(place).position();
    }

    private Move opening(Position here, Lock lock) {
        if (lock.thing().isPresent()) {
            return new Move.Unlock(here, lock.thing().get());
        }
        for (Passage passage : world.temple().exits(here)) {
            if (passage.locks().contains(lock)) {
                return new Move.Open(passage);
            }
        }
        throw new IllegalArgumentException("No way out of " + here + " has lock " + lock.index());
    }

    /** Whether the move starts from the hero's place, and its passage, its thing or its restart is there. */
    boolean isHere(Move move) {
        Place here = world.places().get(state.place());
        if (!move.from().equals(here.position())) {
            return false;
        }
        if (move instanceof Move.Go go) {
            return here.ways().contains(go.passage());
        }
        if (move instanceof Move.Open open) {
            return here.ways().contains(open.passage());
        }
        if (move instanceof Move.Restart) {
            Action restart = state.restart();
            return restart == null
                    || move.room().equals(move(here.number(), restart).room());
        }
        Thing named = named(move);
        if (named == null) {
            return true;
        }
        Thing thing = world.thing(named.id()).orElse(null);
        return thing != null && !thing.automatic() && thing.rooms().contains(here.position());
    }

    /** The thing of a map that a move names, which may be that of another edition of the temple. */
    private static @Nullable Thing named(Move move) {
        if (move instanceof Move.Collect collect) {
            return collect.thing();
        }
        return move instanceof Move.Unlock unlock ? unlock.thing() : move instanceof Move.Use use ? use.thing() : null;
    }

    @Override
    public @Nullable Action action(Move move) {
        if (!isHere(move)) {
            return null;
        }
        Place here = world.places().get(state.place());
        if (move instanceof Move.Go go) {
            return Action.go(state.graph.waysFrom(here.number())[here.ways().indexOf(go.passage())]);
        }
        if (move instanceof Move.Open open) {
            for (Lock lock : open.passage().locks()) {
                if (!state.isOpen(lock.index())) {
                    return Action.open(lock.index());
                }
            }
            return null;
        }
        if (move instanceof Move.Restart) {
            return state.restart();
        }
        if (move instanceof Move.Waste waste) {
            return world.temple().mechanics().holding(waste.item()).wastable()
                    ? Action.waste(world.logic().spentItem(waste.item(), move.from()))
                    : null;
        }
        if (move instanceof Move.Set set) {
            return setting(set.setting(), null);
        }
        Thing named = named(move);
        Optional<Thing> thing = named == null ? world.lootOf(here.room()) : world.thing(named.id());
        return thing.isEmpty() ? null : action(move, thing.get());
    }

    private @Nullable Action action(Move move, Thing thing) {
        if (move instanceof Move.Unlock) {
            Optional<Lock> lock = world.lockOf(thing);
            return lock.isEmpty() ? null : Action.open(lock.get().index());
        }
        if (move instanceof Move.Use use && use.setting().isPresent()) {
            return setting(use.setting().get(), thing);
        }
        boolean fits = move instanceof Move.Use
                ? thing.kind() == Thing.Kind.SWITCH && thing.sets().isEmpty()
                : thing.isLoot();
        TempleGraph logic = world.logic();
        return fits && logic.pickupOf(thing) >= 0 ? Action.take(logic.nextPickupOf(thing, state)) : null;
    }

    /** With no lever named, the first here that has the setting. */
    private @Nullable Action setting(Setting setting, @Nullable Thing lever) {
        for (int trigger : state.graph.triggersAt(state.place())) {
            TempleGraph.Origin origin = world.logic().trigger(trigger);
            if (setting.equals(origin.setting().orElseThrow())
                    && (lever == null || lever.equals(origin.thing().orElseThrow()))) {
                return Action.trigger(trigger);
            }
        }
        return null;
    }
}
