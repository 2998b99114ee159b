package dev.temples.play;

import dev.temples.internal.Wording;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.RoomType;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.moves.Refusal;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.play.Outcome.Refused;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words each refusal for the player. */
final class Refusals {
    static final Refused ALREADY_WON = new Refused(Reason.ALREADY_WON, "The temple is finished.");
    static final Refused SEALED = new Refused(Reason.SEALED, "The room is sealed until you win its fight.");
    static final Refused GUARDED = new Refused(Reason.GUARDED, "The beast holds it. Win the fight first.");

    private Refusals() {}

    static Refused of(Refusal refusal, Move move, Hero hero) {
        Optional<Thing> thing = thing(move, hero);
        String it = Wording.capitalised(title(move, thing));
        Condition needs = move instanceof Move.Go go
                ? go.passage().condition()
                : thing.map(Thing::condition).orElse(Condition.always());
        String text = switch (refusal) {
            case ALREADY_WON -> ALREADY_WON.text();
            case NOT_HERE -> "That cannot be done from here.";
            case SHUT ->
                it
                        + thing.flatMap(Refusals::price)
                                .map(price -> " takes " + price + " to open.")
                                .orElse(" is a shortcut that is still shut.");
            case MISSING_ITEM, CONDITION_FAILS -> it + " needs " + unmet(needs, true, hero) + ".";
            case NOTHING_TO_TAKE -> "There is nothing to take here.";
            case NOTHING_TO_OPEN -> it + " has no lock left to open.";
            case NO_KEY, NO_BOMB, NO_ITEM_TO_SPEND ->
                move instanceof Move.Waste waste ? hasNo(waste.item(), hero) : tooFew(it, thing.orElseThrow(), hero);
            case WRONG_SIDE -> it + " opens only from the other side.";
            case NO_LEVER -> "Nothing here does that.";
            case NO_CHANGE -> "That is done already.";
            case NOT_WASTABLE -> "That cannot be thrown away.";
            case NO_RESTART -> "There is no going back to the entrance in this temple.";
        };
        return new Refused(refusal == Refusal.NOT_HERE ? Reason.NO_WAY : Reason.valueOf(refusal.name()), text);
    }

    private static String tooFew(String it, Thing thing, Hero hero) {
        Item item = thing.cost().orElseThrow();
        int held = hero.count(item, thing.tile());
        return thing.price() == 1
                ? hasNo(item, hero)
                : it + " costs " + amount(item, thing.price()) + ", and you have " + (held == 0 ? "none" : held) + ".";
    }

    private static String hasNo(Item item, Hero hero) {
        boolean isOwn = hero.dungeon().filter(it -> it.own().contains(item)).isPresent();
        return "You have no " + item.title() + (isOwn ? " of this dungeon." : ".");
    }

    static Optional<String> price(Thing thing) {
        return thing.cost().map(item -> amount(item, thing.price()));
    }

    /** Such as {@code an Arrow}, {@code 40 Rupees} or {@code 40 gold}. */
    static String amount(Item item, int count) {
        if (item.equals(Item.GOLD)) {
            return count + " " + item.title();
        }
        return count == 1 ? Wording.withArticle(item.title()) : Wording.count(count, item.title());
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

    /** What a move takes, opens or uses. For a way, that is the door of its first shut lock. */
    static Optional<Thing> thing(Move move, Hero hero) {
        Optional<Passage> way = GraphMoves.way(move);
        return way.isEmpty()
                ? GraphMoves.thing(hero.temple(), move)
                : way.get().locks().stream()
                        .filter(lock -> hero.temple().locks().contains(lock)
                                && !hero.opened().contains(lock))
                        .findFirst()
                        .map(World.of(hero.temple())::thingOf);
    }

    private static String title(Move move, Optional<Thing> thing) {
        if (move instanceof Move.Take || move instanceof Move.Set) {
            return move instanceof Move.Take ? "the loot" : "the lever";
        }
        return GraphMoves.way(move)
                .map(way -> way.things().stream()
                        .filter(it -> it.kind() == Thing.Kind.DOOR || !it.automatic())
                        .map(Thing::name)
                        .findFirst()
                        .orElse((way.direction().isPresent() ? "the " : "the way by the ") + way.title()))
                .or(() -> thing.map(Thing::name))
                .orElse("that");
    }

    /** What keeps a condition from being as wanted, such as {@code the Hookshot and water to be low}. */
    private static String unmet(Condition condition, boolean wanted, Hero hero) {
        if (condition instanceof Condition.Not not) {
            return unmet(not.part(), !wanted, hero);
        } else if (condition instanceof Condition.Has has) {
            boolean isOnly = has.count() == 1 && !hero.temple().spends(has.item());
            String what = isOnly ? "the " + has.item().title() : amount(has.item(), has.count());
            return wanted ? what : (has.count() == 1 ? "you to be without " : "you to have fewer than ") + what;
        } else if (condition instanceof Condition.SwitchIs is) {
            return is.switchName() + (wanted ? "" : " not") + " to be " + Wording.or(is.states());
        } else if (condition instanceof Condition.Used used) {
            return hero.temple().thing(used.thing()).map(Thing::name).orElse(used.thing())
                    + (wanted ? "" : " untouched");
        }
        Condition.AtLeast group = (Condition.AtLeast) condition;
        List<String> lacking = new ArrayList<>();
        for (Condition part : group.parts()) {
            if (hero.meets(part) != wanted) {
                lacking.add(unmet(part, wanted, hero));
            }
        }
        int parts = group.parts().size();
        int more = (wanted ? group.count() : parts - group.count() + 1) - (parts - lacking.size());
        if (more > lacking.size()) {
            return "what this temple cannot give";
        }
        return more == lacking.size()
                ? Wording.and(lacking)
                : more == 1 ? "either " + Wording.or(lacking) : more + " of " + Wording.and(lacking);
    }
}
