package dev.temples.moves.graph;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.world.Pawn;
import dev.temples.world.Place;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What the solver, runs and reports know of a hero and of moves, and a game does not. */
public final class GraphMoves {
    private GraphMoves() {}

    /** The hero's state on the graph. */
    public static State state(Hero hero) {
        return Pawn.of(hero).state();
    }

    /** The action that a legal move is. */
    public static Action action(Hero hero, Move move) {
        return Objects.requireNonNull(Pawn.of(hero).action(move));
    }

    /** The moves that these actions are, when made in turn from a place. */
    public static List<Move> moves(Temple temple, int from, List<Action> actions) {
        List<Move> moves = new ArrayList<>(actions.size());
        if (!actions.isEmpty()) {
            Pawn<Move> pawn = Pawn.of(Hero.entering(temple));
            int place = from;
            for (Action action : actions) {
                moves.add(pawn.move(place, action));
                place = pawn.state().graph.placeAfter(place, action);
            }
        }
        return moves;
    }

    /** The thing that a move takes, opens or uses, be it a room's or a map's; empty if the temple has none such. */
    public static Optional<Thing> thing(Temple temple, Move move) {
        World world = World.of(temple);
        if (move instanceof Move.Collect collect) {
            return world.thing(collect.thing().id());
        }
        if (move instanceof Move.Unlock unlock) {
            return world.thing(unlock.thing().id());
        }
        if (move instanceof Move.Use use) {
            return world.thing(use.thing().id());
        }
        if (move instanceof Move.Open open) {
            Optional<Lock> lock = open.passage().lock();
            return lock.isPresent() && world.has(lock.get())
                    ? Optional.of(world.thingOf(lock.get()))
                    : Optional.empty();
        }
        if (world.number(move.from()) < 0) {
            return Optional.empty();
        }
        Place here = world.place(move.from());
        if (move instanceof Move.Set set) {
            for (Thing lever : here.things()) {
                if (lever.kind() == Thing.Kind.SWITCH && lever.sets().contains(set.setting())) {
                    return Optional.of(lever);
                }
            }
        }
        return move instanceof Move.Take ? world.lootOf(here.room()) : Optional.empty();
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
}
