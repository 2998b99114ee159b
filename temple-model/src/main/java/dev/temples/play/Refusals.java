package dev.temples.play;

import dev.temples.internal.Wording;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.RoomType;
import dev.temples.model.Thing;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.moves.Refusal;
import dev.temples.play.Outcome.Refused;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words each refusal for the player. */
final class Refusals {
    static final Refused ALREADY_WON = new Refused(Reason.ALREADY_WON, "The temple is finished.");
    static final Refused SEALED = new Refused(Reason.SEALED, "The room is sealed until you win its fight.");
    static final Refused GUARDED = new Refused(Reason.GUARDED, "The beast holds it. Win the fight first.");

    /** What a move acts on: what a sentence calls it, the item that opens it, and all else that it needs. */
    private record Target(String title, Optional<Item> lock, Condition needs) {}

    private Refusals() {}

    static Refused of(Refusal refusal, Move move, Hero hero) {
        Target target = target(move, hero);
        String it = Wording.capitalised(target.title());
        return switch (refusal) {
            case ALREADY_WON -> ALREADY_WON;
            case NOT_HERE -> new Refused(Reason.NO_WAY, "That cannot be done from here.");
            case SHUT ->
                new Refused(
                        Reason.SHUT,
                        it
                                + target.lock()
                                        .map(item -> " takes " + Wording.withArticle(item.title()) + " to open.")
                                        .orElse(" is a shortcut that is still shut."));
            case MISSING_ITEM -> new Refused(Reason.MISSING_ITEM, it + " needs " + unmet(target.needs(), hero) + ".");
            case CONDITION_FAILS ->
                new Refused(Reason.CONDITION_FAILS, it + " needs " + unmet(target.needs(), hero) + ".");
            case NOTHING_TO_TAKE -> new Refused(Reason.NOTHING_TO_TAKE, "There is nothing to take here.");
            case NOTHING_TO_OPEN -> new Refused(Reason.NOTHING_TO_OPEN, it + " has no lock left to open.");
            case NO_KEY -> new Refused(Reason.NO_KEY, "You have no small key.");
            case NO_BOMB -> new Refused(Reason.NO_BOMB, "You have no Bomb.");
            case NO_ITEM_TO_SPEND ->
                new Refused(
                        Reason.NO_ITEM_TO_SPEND,
                        "You have no " + target.lock().orElseThrow().title() + ".");
            case WRONG_SIDE -> new Refused(Reason.WRONG_SIDE, it + " opens only from the other side.");
            case NO_LEVER -> new Refused(Reason.NO_LEVER, "Nothing here does that.");
            case NO_CHANGE -> new Refused(Reason.NO_CHANGE, "That is done already.");
            case NOT_WASTABLE -> new Refused(Reason.NOT_WASTABLE, "That cannot be thrown away.");
            case NO_RESTART -> new Refused(Reason.NO_RESTART, "There is no going back to the entrance in this temple.");
        };
    }

    static Refused noWay(Hero hero, String sentence) {
        boolean falling = hero.room().type() == RoomType.PIT
                && !hero.temple().exits(hero.position()).isEmpty();
        return new Refused(Reason.NO_WAY, falling ? "The only way from a pit is down." : sentence);
    }

    static Refused noFight(Encounter encounter) {
        return new Refused(
                Reason.NO_FIGHT,
                switch (encounter.kind()) {
                    case PENDING -> "This chore is done, and waits for approval.";
                    case CLEARED -> "The beast here is beaten.";
                    case AWAY -> "The beast is away: this chore is not due.";
                    case NOT_YOURS -> "The beast sleeps: this chore is someone else's.";
                    default -> "There is nothing to fight here.";
                });
    }

    private static Target target(Move move, Hero hero) {
        if (move instanceof Move.Go go) {
            return target(go.passage(), hero);
        } else if (move instanceof Move.Open open) {
            return target(open.passage(), hero);
        }
        Optional<Thing> thing = GraphMoves.thing(hero.temple(), move);
        String title = move instanceof Move.Take
                ? "the loot"
                : move instanceof Move.Set
                        ? "the lever"
                        : thing.map(Thing::name).orElse("that");
        return new Target(
                title, thing.flatMap(Thing::lock), thing.map(Thing::condition).orElse(Condition.always()));
    }

    private static Target target(Passage way, Hero hero) {
        String title = way.things().stream()
                .filter(thing -> thing.kind() == Thing.Kind.DOOR || !thing.automatic())
                .map(Thing::name)
                .findFirst()
                .orElse(way.direction().isPresent() ? "the " + way.title() : "the way by the " + way.title());
        return new Target(title, firstShut(way, hero).flatMap(Lock::cost), way.condition());
    }

    /** The lock that opening this way would open. */
    static Optional<Lock> firstShut(Passage way, Hero hero) {
        return way.locks().stream()
                .filter(lock -> !hero.opened().contains(lock))
                .findFirst();
    }

    /** The part of a condition that does not hold, such as {@code the Hookshot and water to be low}. */
    private static String unmet(Condition condition, Hero hero) {
        if (condition instanceof Condition.Has has) {
            return has.count() == 1
                    ? "the " + has.item().title()
                    : Wording.count(has.count(), has.item().title());
        } else if (condition instanceof Condition.SwitchIs is) {
            return is.switchName() + " to be " + Wording.or(is.states());
        } else if (condition instanceof Condition.Used used) {
            return hero.temple().thing(used.thing()).map(Thing::name).orElse(used.thing());
        }
        if (condition instanceof Condition.Not not) {
            return "not " + unmet(not.part(), hero);
        }
        Condition.AtLeast group = (Condition.AtLeast) condition;
        List<String> lacking = new ArrayList<>();
        for (Condition part : group.parts()) {
            if (!hero.meets(part)) {
                lacking.add(unmet(part, hero));
            }
        }
        int more = group.count() - (group.parts().size() - lacking.size());
        if (more > lacking.size()) {
            return "what this temple cannot give";
        }
        return more == lacking.size()
                ? Wording.and(lacking)
                : more == 1 ? "either " + Wording.or(lacking) : more + " of " + Wording.and(lacking);
    }
}
