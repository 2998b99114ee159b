package dev.temples.compiler.report;

import dev.temples.audit.Labels;
import dev.temples.audit.Narration;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.StateKeys;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.explain.Reach;
import dev.temples.internal.Graphs;
import dev.temples.internal.Wording;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.TileMap;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.Verdict;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays a losing play or a winning route with a real {@link Hero}, and records for the page what each step changes. */
final class Replay {
    private final Temple temple;
    private final TempleGraph logic;
    private final Badges badges;
    private final Map<String, Requirement> conditions = new LinkedHashMap<>();
    private final List<Item> spent = new ArrayList<>();
    private final JsonTree hand = JsonTree.list();
    private final Map<String, String> handKeys = new HashMap<>();
    private final Map<String, String> values = new HashMap<>();
    private final BitSet taken = new BitSet();
    private final BitSet opened = new BitSet();
    private JsonTree changes = JsonTree.object();

    private Replay(Temple temple, Badges badges) {
        this.temple = temple;
        this.badges = badges;
        logic = World.of(temple).logic();
        for (int number = 0; number < logic.spentItems().size(); number++) {
            Item item = logic.spentItems().get(number).item();
            if ((!temple.hasGoal() || !item.isSpent() || isHandedOut(number)) && !spent.contains(item)) {
                spent.add(item);
            }
        }
        for (Map.Entry<String, Condition> drawn : badges.conditions().entrySet()) {
            conditions.put(
                    drawn.getKey(),
                    logic.requirement(
                            drawn.getValue(), temple.entrance().orElseThrow().position()));
        }
    }

    /** A temple with a goal may have no use for small keys or Bombs. */
    private boolean isHandedOut(int spentItem) {
        for (Pickup pickup : logic.graph().pickups) {
            for (int item : pickup.unlimited.length > 0 ? pickup.unlimited : pickup.spent) {
                if (item == spentItem) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The moves that the page steps through. */
    static List<Move> moves(CheckedTemple checked) {
        return checked.solution().verdict() == Verdict.SOFTLOCK
                ? checked.solution().play()
                : checked.winningRoute();
    }

    /** The hero who makes those moves. */
    static Hero start(CheckedTemple checked) {
        return Hero.entering(checked.temple(), checked.solution().brought());
    }

    /** The numbers of the rooms that are certainly out of reach once a temple is lost, or if it cannot be won. */
    static BitSet outOfReach(CheckedTemple checked) {
        BitSet rooms = new BitSet();
        Verdict verdict = checked.solution().verdict();
        if (verdict == Verdict.SOFTLOCK || verdict == Verdict.UNWINNABLE) {
            rooms.set(0, checked.temple().rooms().size());
            for (Position room :
                    Reach.of(start(checked).after(checked.solution().play())).rooms()) {
                rooms.clear(World.of(checked.temple()).number(room));
            }
        }
        return rooms;
    }

    /** The play of a temple that has one. All pictures must have been drawn, so that the badges know their conditions. */
    static JsonTree of(CheckedTemple checked, Atlas atlas, Badges badges) {
        Replay replay = new Replay(checked.temple(), badges);
        List<JsonTree> course = atlas.course();
        Hero hero = start(checked);
        replay.show(hero);
        JsonTree steps = JsonTree.list().add(replay.step("start", opening(hero), hero, course.get(0)));
        int number = 0;
        for (Move move : moves(checked)) {
            hero = hero.after(move);
            replay.show(move, hero);
            steps.add(replay.step(move.verb(), Narration.describe(checked.temple(), move), hero, course.get(++number)));
        }
        return JsonTree.object()
                .put("ending", hero.hasWon() ? "the temple is won" : Captions.loss(checked.solution()))
                .put("stride", atlas.stride())
                .put("hand", replay.hand)
                .put("steps", steps);
    }

    private static String opening(Hero hero) {
        Optional<TileMap> map = hero.temple().map();
        return (map.isPresent()
                        ? "start on " + Labels.tile(map.get().start())
                        : "start in " + hero.room().label())
                + (hero.brought().isEmpty() ? "" : ", having brought " + Captions.items(hero.brought()));
    }

    private JsonTree step(String verb, String text, Hero hero, JsonTree at) {
        JsonTree step = JsonTree.object()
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
            if (state.graph.ways[way].effects.length == 0) {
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
        for (Item item : spent) {
            showSpent(item, hero);
        }
        for (int pickup : newOnes(state.taken(), taken)) {
            showTaken(logic.pickup(pickup), hero);
        }
        for (Map.Entry<String, Requirement> condition : conditions.entrySet()) {
            set(condition.getKey(), state.holds(condition.getValue()) ? "open" : "shut");
        }
    }

    /** The members that were not known, which now are. */
    private static int[] newOnes(BitSet now, BitSet known) {
        now.andNot(known);
        known.or(now);
        return Graphs.members(now);
    }

    private void showSpent(Item item, Hero hero) {
        String title = Wording.capitalised(Wording.plural(item.title())) + " in hand";
        boolean endless = item.equals(Item.BOMB) && hero.hasShopped();
        Badge badge = badges.item(item);
        hold(badge, title, (badge.caption() + " × " + (endless ? "∞" : hero.count(item))).strip());
    }

    private void showTaken(TempleGraph.Origin origin, Hero hero) {
        origin.thing()
                .ifPresent(thing -> set(
                        temple.map().isPresent()
                                ? StateKeys.used(thing)
                                : StateKeys.loot(World.of(temple).number(thing.tile())),
                        "taken"));
        for (Item item : origin.items()) {
            if (!temple.spends(item)) {
                Badge badge = item.equals(Item.PEGASUS) ? Badge.of(Symbol.MASTER) : badges.item(item);
                hold(
                        badge,
                        item.title(),
                        (badge.caption() + (hero.count(item) > 1 ? " × " + hero.count(item) : "")).strip());
            }
        }
    }

    private void hold(Badge badge, String title, String text) {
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

    private void set(String key, String value) {
        if (!value.equals(values.put(key, value))) {
            changes.put(key, value);
        }
    }
}
