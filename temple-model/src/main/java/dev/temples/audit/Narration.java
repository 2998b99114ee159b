package dev.temples.audit;

import dev.temples.internal.Wording;
import dev.temples.logic.State;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Side;
import dev.temples.model.Step;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileSteps;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.Solution;
import dev.temples.world.Shops;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells moves and conditions in a designer's words. */
public final class Narration {
    private static final int MOST_LINES = 30;

    private Narration() {}

    /** One move as a phrase, such as {@code take the small key in Pantry, 1F (0,0)}. */
    public static String describe(Temple temple, Move move) {
        String here = Labels.room(temple, move.from());
        if (move instanceof Move.Go go) {
            return going(temple, go.passage());
        } else if (move instanceof Move.Open || move instanceof Move.Unlock) {
            Item price = price(move);
            return (price == null ? "open " : "spend " + Wording.withArticle(price.title()) + " on ")
                    + opened(temple, move);
        } else if (move instanceof Move.Set set) {
            return "set " + setting(set.setting()) + " in " + here;
        } else if (move instanceof Move.Restart) {
            return "restart, from " + here + " back to " + Labels.room(temple, move.room());
        } else if (move instanceof Move.Use use) {
            String verb =
                    use.setting().isPresent() ? "set " + setting(use.setting().get()) + " with " : "use ";
            return verb + Labels.thing(temple, use.thing());
        } else if (move instanceof Move.Collect collect) {
            Thing thing = collect.thing();
            String what = thing.loot().isEmpty() ? "" : loot(thing.loot()) + " from ";
            return paying(thing.lock()) + "take " + what + Labels.thing(temple, thing);
        }
        Room room = temple.room(move.from());
        return room.type() == RoomType.SHOP
                ? "buy Bombs in " + here
                : paying(room.lock()) + "take " + loot(room.loot()) + " in " + here;
    }

    private static String going(Temple temple, Passage passage) {
        String from = Labels.room(temple, passage.from());
        String to = Labels.room(temple, passage.to());
        return switch (passage.kind()) {
            case DOOR -> {
                Direction side = passage.direction().orElseThrow();
                boolean oneWay = temple.room(passage.from()).side(side) == Side.ONE_WAY;
                yield "go " + side.keyword() + (oneWay ? " through a one-way door" : "") + " to " + to;
            }
            case STAIRS -> "climb from " + from + " to " + to;
            case TELEPORT -> "ride from " + from + " to " + to;
            case PIT -> "fall from " + from + " to " + to;
            case PASSAGE -> "go from " + from + " to " + to;
            case WARP -> "ride " + warping(temple, passage);
            case STEP -> stepping(temple, passage);
        };
    }

    private static String stepping(Temple temple, Passage passage) {
        Step step = passage.step().orElseThrow();
        String go = "go " + step.direction().keyword();
        Optional<Thing> warp = passage.warp();
        if (warp.isPresent()) {
            return go + " into " + warping(temple, passage);
        }
        if (!passage.things().isEmpty()) {
            Thing thing = passage.things().get(0);
            return go + (thing.kind() == Thing.Kind.DOOR ? " through " : " onto ") + Labels.thing(temple, thing);
        }
        return go
                + (Labels.isLedge(temple, passage) ? " over the ledge at " : " to ")
                + Labels.position(temple, step.toTile());
    }

    private static String warping(Temple temple, Passage passage) {
        Position tile = passage.step().isPresent() ? passage.step().get().toTile() : passage.from();
        return Labels.thing(temple, passage.warp().orElseThrow()) + " to "
                + Labels.position(temple, TileSteps.end(temple, passage, tile).orElse(passage.to()));
    }

    private static String paying(Optional<Item> lock) {
        return lock.isEmpty() || lock.get().equals(Item.BOSS_KEY)
                ? ""
                : "spend " + Wording.withArticle(lock.get().title()) + " to ";
    }

    private static @Nullable Item price(Move move) {
        if (move instanceof Move.Open open) {
            return open.passage().lock().orElseThrow().cost().orElse(null);
        }
        return move instanceof Move.Unlock unlock ? unlock.thing().lock().orElse(null) : null;
    }

    private static String opened(Temple temple, Move move) {
        return move instanceof Move.Open open
                ? Labels.passage(temple, open.passage())
                : Labels.thing(temple, ((Move.Unlock) move).thing());
    }

    static String setting(Setting setting) {
        return setting.switchName() + " to " + setting.state();
    }

    /** Loot as a phrase, such as {@code 2 small keys, the map and 50 gold}. */
    public static String loot(Loot loot) {
        List<String> parts = new ArrayList<>();
        for (Item item : new LinkedHashSet<>(loot.items())) {
            parts.add(items(item, loot.count(item)));
        }
        if (loot.gold() > 0) {
            parts.add(loot.gold() + " gold");
        }
        return Wording.and(parts);
    }

    private static String items(Item item, int count) {
        return count == 1 ? "the " + item.title() : Wording.count(count, item.title());
    }

    /** A condition as what follows "needs", such as {@code the Hookshot and water set to low}. */
    public static String condition(Temple temple, Condition condition) {
        if (condition instanceof Condition.Has has) {
            return temple.spends(has.item()) ? Wording.withArticle(has.item().title()) : items(has.item(), has.count());
        } else if (condition instanceof Condition.SwitchIs is) {
            return is.switchName() + " set to " + Wording.or(is.states());
        } else if (condition instanceof Condition.Used used) {
            Thing thing = temple.thing(used.thing()).orElseThrow();
            return thing.name() + (thing.kind() == Thing.Kind.LOOT ? " taken" : " used");
        }
        if (condition instanceof Condition.Not not) {
            return "not (" + condition(temple, not.part()) + ")";
        }
        Condition.AtLeast group = (Condition.AtLeast) condition;
        List<String> parts = new ArrayList<>();
        addParts(temple, group, parts);
        if (parts.isEmpty()) {
            return group.isAlways() ? "nothing" : "something to open it";
        }
        return isAll(group)
                ? Wording.and(parts)
                : group.count() == 1 ? Wording.or(parts) : group.count() + " of " + Wording.and(parts);
    }

    private static void addParts(Temple temple, Condition.AtLeast group, List<String> parts) {
        for (Condition part : group.parts()) {
            if (part instanceof Condition.AtLeast inner && isAll(inner) && isAll(group)) {
                addParts(temple, inner, parts);
            } else {
                String phrase = condition(temple, part);
                parts.add(part.leaves().size() > 1 ? "(" + phrase + ")" : phrase);
            }
        }
    }

    private static boolean isAll(Condition.AtLeast group) {
        return group.count() == group.parts().size();
    }

    /**
     * A softlock's losing play as lines, each numbered by its move. Walking is left out unless turning round cannot undo
     * it.
     */
    public static List<String> steps(Temple temple, Solution solution) {
        List<String> lines = new ArrayList<>();
        List<Move> play = solution.play();
        boolean hasEffects = !temple.mechanicsInUse().isEmpty();
        Hero hero = Hero.entering(temple, solution.brought());
        Move told = null;
        for (int i = 0; i < play.size(); i++) {
            Move move = play.get(i);
            boolean last = i == play.size() - 1;
            String effects = "";
            if (hasEffects) {
                Hero before = hero;
                hero = hero.after(move);
                effects = sideEffects(before, move, hero);
            }
            if (!last && effects.isEmpty() && move instanceof Move.Go go && canTurnRound(temple, go.passage())) {
                continue;
            }
            Item price = price(move);
            String phrase = price != null && gaveOnly(temple, told, price)
                    ? "spend it on " + opened(temple, move)
                    : describe(temple, move);
            String mark = solution.lostEarlier() ? "        <- lost by here" : "        <- the temple is lost here";
            lines.add((i + 1) + ". " + phrase + effects + (last ? mark : ""));
            told = move;
        }
        return lines;
    }

    /** The {@link #steps}, without the middle of a long play. */
    static List<String> play(Temple temple, Solution solution) {
        List<String> lines = steps(temple, solution);
        if (lines.size() > MOST_LINES) {
            List<String> middle = lines.subList(MOST_LINES / 3, lines.size() - MOST_LINES / 3);
            String gap = "... " + middle.size() + " more steps, which the report shows ...";
            middle.clear();
            middle.add(gap);
        }
        return lines;
    }

    /** What a move does with no choice, such as {@code , which sets water to high}. */
    private static String sideEffects(Hero before, Move move, Hero after) {
        Temple temple = before.temple();
        List<String> effects = new ArrayList<>();
        State old = GraphMoves.state(before);
        State now = GraphMoves.state(after);
        if (move instanceof Move.Go go) {
            World world = World.of(temple);
            for (Thing thing : world.acting(go.passage())) {
                boolean isShop = Shops.sells(world, thing);
                if (thing.kind() == Thing.Kind.LOOT
                        && (isShop || !thing.loot().isEmpty())
                        && !old.isTaken(world.logic().pickupOf(thing))) {
                    effects.add("hands out " + (isShop ? "Bombs" : loot(thing.loot())));
                }
            }
        }
        List<Switch> switches = temple.mechanics().switches();
        for (int i = 0; i < switches.size() && !move.verb().equals("set"); i++) {
            if (old.stateOf(i) != now.stateOf(i)) {
                effects.add("sets " + switches.get(i).name() + " to "
                        + switches.get(i).states().get(now.stateOf(i)));
            }
        }
        return effects.isEmpty() ? "" : ", which " + Wording.and(effects);
    }

    private static boolean gaveOnly(Temple temple, @Nullable Move move, Item item) {
        Loot loot = move instanceof Move.Take
                ? temple.room(move.room()).loot()
                : move instanceof Move.Collect collect ? collect.thing().loot() : Loot.NONE;
        return loot.items().equals(List.of(item));
    }

    private static boolean canTurnRound(Temple temple, Passage passage) {
        if (passage.step().isPresent()) {
            Optional<Thing> thing = Labels.thingOf(passage);
            return !Labels.isLedge(temple, passage)
                    && (thing.isEmpty() || thing.get().kind() == Thing.Kind.DOOR);
        }
        for (Passage back : temple.exits(passage.to())) {
            if (back.to().equals(passage.from())
                    && passage.locks().containsAll(back.locks())
                    && (back.condition().equals(passage.condition())
                            || passage.condition()
                                    .leaves()
                                    .containsAll(back.condition().leaves()))) {
                return true;
            }
        }
        // The fall tells of the step into the pit.
        return temple.room(passage.to()).type() == RoomType.PIT;
    }
}
