package dev.temples.compiler.report;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.report.draw.StateKeys;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.explain.Labels;
import dev.temples.explain.Narration;
import dev.temples.internal.Graphs;
import dev.temples.internal.Wording;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.model.Availability;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.world.ScopedItem;
import dev.temples.world.TempleGraph;
import dev.temples.world.Totals;
import dev.temples.world.World;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;

/** Makes a play with a real {@link Hero}, and records for the page what each step changes. */
final class Replay {
    private final Temple temple;
    private final TempleGraph logic;
    private final Badges badges;

    /** The numbers of the spent items that the hand shows. */
    private final BitSet spent = new BitSet();

    private final JsonTree hand = JsonTree.list();
    private final Map<String, String> handKeys = new HashMap<>();
    private final Map<String, Object> values = new HashMap<>();
    private final BitSet taken = new BitSet();
    private final BitSet opened = new BitSet();
    private JsonTree changes = JsonTree.object();

    private Replay(Temple temple, Badges badges) {
        this.temple = temple;
        this.badges = badges;
        logic = World.of(temple).logic();
        // A classic temple always shows its small keys and Bombs. Any other may have no use for them.
        spent.set(0, temple.hasGoal() || temple.mechanics().endless() ? 0 : TempleGraph.BOMB + 1);
        for (Pickup pickup : logic.graph().pickups) {
            for (int item : pickup.unlimited.length > 0 ? pickup.unlimited : pickup.spent) {
                spent.set(item);
            }
        }
    }

    /** The temple's play of this number. See {@code player.js}. */
    static JsonTree of(Pictures pictures, int number) {
        Temple temple = pictures.temple;
        Play play = pictures.plays.get(number);
        Atlas.Course course = pictures.maps.courses().get(number);
        Iterator<JsonTree> at = course.steps().iterator();
        Replay replay = new Replay(temple, pictures.badges);
        Hero hero = play.start(temple);
        replay.show(hero);
        String brought = play.brought().isEmpty() ? "" : ", having brought " + Captions.items(play.brought());
        JsonTree steps =
                JsonTree.list().add(replay.step(0, "start", "start " + course.start() + brought, hero, at.next()));
        int made = 0;
        for (Move move : play.steps()) {
            int times = Narration.repeats(play.moves(), made);
            for (int end = made + times; made < end; made++) {
                hero = hero.after(move);
            }
            replay.show(move, hero);
            steps.add(replay.step(made, move.verb(), describe(temple, move, times), hero, at.next()));
        }
        BitSet outOfReach = new BitSet();
        Optional<Integer> missed = Optional.empty();
        if (play.loses()) {
            boolean isKnown = number == 0 && !pictures.outOfReach.isEmpty();
            outOfReach = isKnown ? pictures.outOfReach : Pictures.outOfReach(hero);
            missed = play.missed().map(pictures.spots::of);
        }
        return JsonTree.object()
                .put("title", play.title(temple))
                .put("ending", play.ending())
                .put("loses", play.loses())
                .put("missed", missed)
                .put("outOfReach", pictures.spotsWithin(outOfReach))
                .put("stride", course.stride())
                .put("body", course.body())
                .put("hand", replay.hand)
                .put("steps", steps);
    }

    private static String describe(Temple temple, Move move, int times) {
        if (times > 1 && move instanceof Move.Waste waste) {
            return "waste " + Wording.count(times, waste.item().title());
        }
        return Narration.describe(temple, move) + (times > 1 ? ", " + times + " times" : "");
    }

    private JsonTree step(int number, String verb, String text, Hero hero, JsonTree at) {
        JsonTree step = JsonTree.object()
                .put("number", number)
                .put("verb", verb)
                .put("text", text)
                .put("room", GraphMoves.state(hero).place())
                .put("at", at)
                .putIf(!changes.isEmpty(), "changes", changes);
        changes = JsonTree.object();
        return step;
    }

    private void show(Move move, Hero after) {
        State state = GraphMoves.state(after);
        if (move instanceof Move.Go go) {
            int from = World.of(temple).number(move.from());
            if (go.passage().kind() == Passage.Kind.DOOR) {
                set(StateKeys.door(from, state.place()), "walked");
            }
            int way = state.graph.waysFrom(from)[temple.exits(move.from()).indexOf(go.passage())];
            if (state.graph.ways[way].effects.length == 0
                    && temple.dungeonAt(move.from()).equals(after.dungeon())) {
                return;
            }
        }
        show(after);
    }

    private void show(Hero hero) {
        State state = GraphMoves.state(hero);
        for (int lock : newOnes(state.opened(), opened)) {
            set(StateKeys.lock(temple.locks().get(lock)), "open");
        }
        for (Setting setting : hero.switches()) {
            hold(badges.lever(setting.switchName()), "The state of " + setting.switchName(), Captions.setting(setting));
        }
        if (hero.checkpoint().isPresent()) {
            hold(
                    Badge.of(Symbol.CHECKPOINT),
                    "The hero's checkpoint",
                    Labels.position(temple, hero.checkpoint().get()));
        }
        for (int item : Graphs.members(spent)) {
            showSpent(logic.spentItems().get(item), state.spent(item), hero);
        }
        for (int pickup : newOnes(state.taken(), taken)) {
            showTaken(logic.pickup(pickup), hero);
        }
        for (Map.Entry<String, Requirement> condition : badges.conditions().entrySet()) {
            set(condition.getKey(), state.holds(condition.getValue()) ? "open" : "shut");
        }
    }

    /** The members that were not known, which now are. */
    private static int[] newOnes(BitSet now, BitSet known) {
        now.andNot(known);
        known.or(now);
        return Graphs.members(now);
    }

    /** A dungeon's own are shown while the hero is in it, or has some. */
    private void showSpent(ScopedItem scoped, int count, Hero hero) {
        Item item = scoped.item();
        Badge badge = badges.item(item);
        Optional<Integer> max = temple.mechanics().holding(item).max();
        String amount = count == State.UNLIMITED ? "∞" : count + (max.isPresent() ? "/" + max.get() : "");
        String title = Wording.capitalised(Wording.plural(item.title())) + of(scoped) + " in hand";
        boolean shown =
                count > 0 || ScopedItem.at(temple, hero.position(), item).equals(scoped);
        hold(badge, title, shown ? (badge.caption() + " × " + amount + of(scoped)).strip() : (Object) false);
    }

    private static String of(ScopedItem item) {
        return item.dungeon().isPresent() ? " of " + item.dungeon().get() : "";
    }

    private void showTaken(TempleGraph.Origin origin, Hero hero) {
        Thing thing = origin.thing().orElse(null);
        if (thing != null && thing.availability() != Availability.REFILLS) {
            set(StateKeys.used(thing), "taken");
        }
        Position where = thing == null ? hero.position() : thing.tile();
        for (Item item : Totals.of(origin.items()).keySet()) {
            if (!temple.spends(item)) {
                String of = of(ScopedItem.at(temple, where, item));
                Badge badge = item.equals(Item.PEGASUS) ? Badge.of(Symbol.MASTER) : badges.item(item);
                hold(badge, item.title() + of, (Captions.times(badge.caption(), hero.count(item, where)) + of).strip());
            }
        }
    }

    /** The hand shows a text, and hides any other value. */
    private void hold(Badge badge, String title, Object text) {
        String key = handKeys.get(title);
        if (key == null) {
            key = "h" + handKeys.size();
            handKeys.put(title, key);
            hand.add(JsonTree.object()
                    .put("key", key)
                    .put("symbol", badge.symbol())
                    .put("colour", badge.colour())
                    .put("title", title));
        }
        set(key, text);
    }

    private void set(String key, Object value) {
        if (!value.equals(values.put(key, value))) {
            changes.put(key, value);
        }
    }
}
