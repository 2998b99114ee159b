package dev.temples.moves;

import dev.temples.logic.Action;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.world.World;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says why a move is refused. Whether its action is legal is for {@link State} to say. */
final class RefusalCause {
    private RefusalCause() {}

    static @Nullable Refusal of(Hero hero, Move move) {
        if (hero.isOver()) {
            return Refusal.ALREADY_WON;
        }
        if (!isHere(hero, move)) {
            return Refusal.NOT_HERE;
        }
        State state = hero.state;
        Action action = GraphMoves.action(hero.temple(), state, move);
        if (action == null) {
            return absence(move);
        }
        if (state.allows(action)) {
            boolean isIdle =
                    action.kind() == Action.Kind.TRIGGER && state.after(action).equals(state);
            return isIdle ? Refusal.NO_CHANGE : null;
        }
        return switch (action.kind()) {
            case GO -> ofWay(hero, state.graph.ways[action.index()]);
            case TAKE -> ofPickup(hero, action.index(), move);
            case OPEN ->
                state.isOpen(action.index()) ? absence(move) : lack(hero, state.graph.locks[action.index()].cost);
            case TRIGGER -> unmet(hero, state.graph.triggers[action.index()].needs);
            case RESTART -> Refusal.NO_RESTART;
            case WASTE -> lack(hero, action.index());
        };
    }

    private static boolean isHere(Hero hero, Move move) {
        if (!move.from().equals(hero.position())) {
            return false;
        }
        if (move instanceof Move.Restart) {
            return hero.restart().map(move::equals).orElse(true);
        }
        Optional<Passage> way = GraphMoves.way(move);
        if (way.isPresent()) {
            return hero.temple().exits(move.from()).contains(way.get());
        }
        return GraphMoves.named(move) == null
                || GraphMoves.thing(hero.temple(), move)
                        .filter(thing -> !thing.automatic() && thing.rooms().contains(move.from()))
                        .isPresent();
    }

    private static Refusal absence(Move move) {
        return switch (move.verb()) {
            case "take" -> Refusal.NOTHING_TO_TAKE;
            case "open" -> Refusal.NOTHING_TO_OPEN;
            case "restart" -> Refusal.NO_RESTART;
            case "waste" -> Refusal.NOT_WASTABLE;
            default -> Refusal.NO_LEVER;
        };
    }

    private static Refusal ofWay(Hero hero, Way way) {
        return hero.state.isUnlocked(way) ? unmet(hero, way.needs) : Refusal.SHUT;
    }

    private static Refusal ofPickup(Hero hero, int index, Move move) {
        State state = hero.state;
        Pickup pickup = state.graph.pickups[index];
        if (state.isTaken(index) || pickup.places.length == 0) {
            return move instanceof Move.Use ? Refusal.NO_CHANGE : Refusal.NOTHING_TO_TAKE;
        }
        return state.holds(pickup.needs) ? lack(hero, pickup.cost) : unmet(hero, pickup.needs);
    }

    private static Refusal lack(Hero hero, int cost) {
        if (cost < 0) {
            return Refusal.WRONG_SIDE;
        }
        Item item = World.of(hero.temple()).logic().spentItems().get(cost).item();
        return item.equals(Item.SMALL_KEY)
                ? Refusal.NO_KEY
                : item.equals(Item.BOMB) ? Refusal.NO_BOMB : Refusal.NO_ITEM_TO_SPEND;
    }

    private static Refusal unmet(Hero hero, Requirement needs) {
        return lacksItem(hero, needs) ? Refusal.MISSING_ITEM : Refusal.CONDITION_FAILS;
    }

    private static boolean lacksItem(Hero hero, Requirement needs) {
        if (needs.kind == Requirement.Kind.ITEM) {
            return !needs.fewer
                    && !hero.state.holds(needs)
                    && World.of(hero.temple()).logic().isItem(needs.subject);
        }
        for (Requirement part : needs.parts) {
            if (needs.count == needs.parts.length && lacksItem(hero, part)) {
                return true;
            }
        }
        return false;
    }
}
