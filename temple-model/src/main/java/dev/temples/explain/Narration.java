package dev.temples.explain;

import dev.temples.internal.Wording;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.solve.Missed;
import dev.temples.solve.Solution;
import dev.temples.world.Shops;
import dev.temples.world.Totals;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells moves, loot and conditions in a designer's words. */
public final class Narration {
    private Narration() {}

    /** One move as a phrase, such as {@code take the small key in Pantry, 1F (0,0)}. */
    public static String describe(Temple temple, Move move) {
        if (move instanceof Move.Go go) {
            return Labels.going(temple, go.passage());
        } else if (move instanceof Move.Waste waste) {
            return "waste " + amount(waste.item(), 1);
        } else if (move instanceof Move.Restart) {
            String here = Labels.room(temple, move.from());
            return temple.mechanics().restartsInPlace()
                    ? "restart in place, in " + here
                    : "restart, from " + here + " back to " + Labels.room(temple, move.room());
        }
        Thing thing = GraphMoves.thing(temple, move).orElseThrow();
        String price = thing.cost().isPresent() ? amount(thing.cost().get(), thing.price()) : "";
        if (move instanceof Move.Set set) {
            return "set " + setting(set.setting()) + " in " + Labels.thing(temple, thing);
        } else if (move instanceof Move.Use use) {
            String verb =
                    use.setting().isPresent() ? "set " + setting(use.setting().get()) + " with " : "use ";
            return verb + Labels.thing(temple, thing);
        } else if (!thing.isLoot()) {
            return (price.isEmpty() ? "open " : "spend " + price + " on ") + opened(temple, move);
        }
        String loot = handedOut(temple, thing);
        String paying = price.isEmpty() ? "" : "spend " + price + " to ";
        if (thing.kind() == Thing.Kind.ENEMY) {
            return paying + "defeat " + Labels.thing(temple, thing) + (loot.isEmpty() ? "" : ", and take " + loot);
        } else if (loot.isEmpty()) {
            return paying + "take " + Labels.role(temple, thing);
        }
        String from = " " + Labels.from(temple, List.of(thing));
        return isBought(temple, thing)
                ? "buy " + loot + (price.isEmpty() ? "" : " for " + price) + from
                : paying + "take " + loot + from;
    }

    /** Whether loot is paid for with money, and not with a key. */
    static boolean isBought(Temple temple, Thing thing) {
        return thing.isLoot() && (thing.price() > 1 || Shops.sells(World.of(temple), thing));
    }

    /** What loot hands out; empty text if that is nothing. */
    static String handedOut(Temple temple, Thing loot) {
        if (Shops.sells(World.of(temple), loot)) {
            return "Bombs";
        }
        return loot(loot.loot(), loot.availability() == Availability.REFILLS);
    }

    private static String opened(Temple temple, Move move) {
        return move instanceof Move.Open open
                ? Labels.passage(temple, open.passage())
                : Labels.thing(temple, GraphMoves.thing(temple, move).orElseThrow());
    }

    /** Such as {@code water to low}. */
    public static String setting(Setting setting) {
        return setting.switchName() + " to " + setting.state();
    }

    /** Such as {@code a small key} or {@code 40 Rupees}. */
    public static String amount(Item item, int count) {
        return count == 1 ? Wording.withArticle(item.title()) : Wording.count(count, item.title());
    }

    /** Loot as a phrase, such as {@code 2 small keys, the map and 50 gold}. */
    public static String loot(Loot loot) {
        return loot(loot, false);
    }

    private static String loot(Loot loot, boolean isOneOfMany) {
        List<String> parts = new ArrayList<>();
        for (Map.Entry<Item, Integer> total : Totals.of(loot.items()).entrySet()) {
            Item item = total.getKey();
            parts.add(total.getValue() > 1 || isOneOfMany ? amount(item, total.getValue()) : "the " + item.title());
        }
        if (loot.gold() > 0) {
            parts.add(loot.gold() + " gold");
        }
        return Wording.and(parts);
    }

    /** A condition as what follows "needs", such as {@code the Hookshot and water set to low}. */
    public static String condition(Temple temple, Condition condition) {
        if (condition instanceof Condition.Has has) {
            return has.count() > 1 || temple.spends(has.item())
                    ? amount(has.item(), has.count())
                    : "the " + has.item().title();
        } else if (condition instanceof Condition.SwitchIs is) {
            return is.switchName() + " set to " + Wording.or(is.states());
        } else if (condition instanceof Condition.Used used) {
            Thing thing = World.of(temple).thing(used.thing()).orElseThrow();
            return thing.name()
                    + (thing.kind() == Thing.Kind.ENEMY ? " defeated" : thing.isLoot() ? " taken" : " used");
        } else if (condition instanceof Condition.Not not) {
            return negated(temple, not.part());
        }
        Condition.AtLeast group = (Condition.AtLeast) condition;
        List<String> parts = new ArrayList<>();
        for (Condition part : ConditionParts.isAll(group) ? ConditionParts.conjuncts(group) : group.parts()) {
            String phrase = condition(temple, part);
            parts.add(part instanceof Condition.AtLeast && part.leaves().size() > 1 ? "(" + phrase + ")" : phrase);
        }
        if (parts.isEmpty()) {
            return group.isAlways() ? "nothing" : "something to open it";
        }
        return ConditionParts.isAll(group)
                ? Wording.and(parts)
                : group.count() == 1 ? Wording.or(parts) : group.count() + " of " + Wording.and(parts);
    }

    private static String negated(Temple temple, Condition part) {
        if (part instanceof Condition.Has has) {
            return "a hero " + (has.count() == 1 ? "without " : "with fewer than ") + condition(temple, has);
        }
        return part instanceof Condition.SwitchIs is
                ? is.switchName() + " not set to " + Wording.or(is.states())
                : "not (" + condition(temple, part) + ")";
    }

    /**
     * The losing play of a softlock, or else that which loses the first missable loot, as lines. Each has the number of its
     * move, or of the last of a run of like moves. Walking is left out unless turning round cannot undo it.
     */
    public static List<String> steps(Temple temple, Solution solution) {
        Missed missed =
                solution.missable().isEmpty() ? null : solution.missable().get(0);
        List<Move> play = missed == null ? solution.play() : missed.play();
        String mark = (missed == null ? solution.lostEarlier() : missed.lostEarlier())
                ? "lost by here"
                : (missed == null ? "the temple" : "it") + " is lost here";
        List<String> lines = new ArrayList<>();
        Hero hero = Hero.entering(temple, missed == null ? solution.brought() : missed.brought());
        List<Item> justTaken = List.of();
        for (int made = 0; made < play.size(); ) {
            Move move = play.get(made);
            Hero before = hero;
            int times = repeats(play, made);
            for (int end = made + times; made < end; made++) {
                hero = hero.after(move);
            }
            String effects = sideEffects(before, move, hero);
            boolean last = made == play.size();
            if (!last && effects.isEmpty() && move instanceof Move.Go go && canTurnRound(temple, go.passage())) {
                continue;
            }
            Thing thing = GraphMoves.thing(temple, move).orElse(null);
            String phrase = describe(temple, move) + (times > 1 ? ", " + times + " times" : "");
            if (move instanceof Move.Waste waste) {
                phrase = "waste " + amount(waste.item(), times);
            } else if (thing != null
                    && !thing.isLoot()
                    && justTaken.size() == 1
                    && thing.price() == 1
                    && thing.cost().equals(Optional.of(justTaken.get(0)))) {
                phrase = "spend it on " + opened(temple, move);
            }
            lines.add(made + ". " + phrase + effects + (last ? "        <- " + mark : ""));
            justTaken = thing == null || times > 1 ? List.of() : thing.loot().items();
        }
        return lines;
    }

    /** What a move does with no choice, such as {@code , which sets water to high}. */
    private static String sideEffects(Hero before, Move move, Hero after) {
        Temple temple = before.temple();
        List<String> effects = new ArrayList<>();
        for (Thing thing : takenOnTheWay(before, move)) {
            String loot = handedOut(temple, thing);
            if (!loot.isEmpty()) {
                effects.add("hands out " + loot);
            }
        }
        if (!before.checkpoint().equals(after.checkpoint())) {
            effects.add("becomes the checkpoint");
        }
        for (Switch declared : temple.mechanics().switches()) {
            String now = after.stateOf(declared.name());
            if (!move.verb().equals("set") && !now.equals(before.stateOf(declared.name()))) {
                effects.add("sets " + declared.name() + " to " + now);
            }
        }
        return effects.isEmpty() ? "" : ", which " + Wording.and(effects);
    }

    /** The automatic loot that a move hands to this hero. */
    static List<Thing> takenOnTheWay(Hero hero, Move move) {
        World world = World.of(hero.temple());
        List<Thing> loot = new ArrayList<>(move instanceof Move.Go go ? world.acting(go.passage()) : List.of());
        loot.removeIf(thing ->
                !thing.isLoot() || GraphMoves.state(hero).isTaken(world.logic().pickupOf(thing)));
        return loot;
    }

    private static boolean canTurnRound(Temple temple, Passage way) {
        if (way.kind() == Passage.Kind.STEP) {
            return !Labels.isLedge(temple, way) && way.warp().isEmpty();
        }
        for (Passage back : temple.exits(way.to())) {
            if (back.to().equals(way.from())
                    && way.locks().containsAll(back.locks())
                    && way.condition().leaves().containsAll(back.condition().leaves())) {
                return true;
            }
        }
        // The fall tells of the step into the pit.
        return temple.room(way.to()).type() == RoomType.PIT;
    }

    /** How often in a row the move at this index is made, as when 30 Arrows are wasted. No walk is told as a repeat. */
    public static int repeats(List<Move> play, int index) {
        Move move = play.get(index);
        boolean mayRepeat = move.verb().equals("waste") || move.verb().equals("take");
        int end = index + 1;
        while (mayRepeat
                && end < play.size()
                && play.get(end).verb().equals(move.verb())
                && play.get(end).equals(move)) {
            end++;
        }
        return end - index;
    }
}
