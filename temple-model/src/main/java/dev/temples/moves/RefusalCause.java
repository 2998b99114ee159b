package dev.temples.moves;

import dev.temples.logic.Action;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.model.Item;
import org.jspecify.annotations.Nullable;

/** Says why a move is refused. Whether its action is legal is for {@link State} to say. */
final class RefusalCause {
    private RefusalCause() {}

    /** Null if the move, which is this action, is legal. */
    static @Nullable Refusal of(Hero hero, Move move, @Nullable Action action) {
        State state = hero.state;
        if (state.isOver()) {
            return Refusal.ALREADY_WON;
        }
        if (action == null) {
            return hero.pawn.isHere(move) ? absence(move) : Refusal.NOT_HERE;
        }
        if (state.allows(action)) {
            return isIdle(state, action) ? Refusal.NO_CHANGE : null;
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

    /** Whether an action that the graph allows is no move, because it changes nothing. */
    static boolean isIdle(State state, Action action) {
        return action.kind() == Action.Kind.TRIGGER && state.after(action).equals(state);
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
        Item item = hero.logic.spentItems().get(cost).item();
        return item.equals(Item.SMALL_KEY)
                ? Refusal.NO_KEY
                : item.equals(Item.BOMB) ? Refusal.NO_BOMB : Refusal.NO_ITEM_TO_SPEND;
    }

    private static Refusal unmet(Hero hero, Requirement needs) {
        return lacksItem(hero, needs) ? Refusal.MISSING_ITEM : Refusal.CONDITION_FAILS;
    }

    private static boolean lacksItem(Hero hero, Requirement needs) {
        if (needs.kind == Requirement.Kind.ITEM) {
            return !needs.fewer && !hero.state.holds(needs) && hero.logic.isItem(needs.subject);
        }
        for (Requirement part : needs.parts) {
            if (needs.count == needs.parts.length && lacksItem(hero, part)) {
                return true;
            }
        }
        return false;
    }
}
