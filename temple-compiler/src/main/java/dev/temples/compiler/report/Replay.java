package dev.temples.compiler.report;

import dev.temples.audit.Narration;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.Reach;
import dev.temples.solve.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plays a losing play or a winning route with a real {@link Hero}, and records for the page what each step changes. */
final class Replay {
    private final RoomIndex index;
    private final List<FloorMap> maps;
    private final JsonTree steps = JsonTree.list();
    private final JsonTree hand = JsonTree.list();
    private final Map<String, String> handKeys = new HashMap<>();
    private final Map<String, String> state = new HashMap<>();
    private JsonTree changes = JsonTree.object();

    private Replay(RoomIndex index, List<FloorMap> maps) {
        this.index = index;
        this.maps = maps;
    }

    static List<Move> moves(CheckedTemple checked) {
        return checked.solution().verdict() == Verdict.SOFTLOCK
                ? checked.solution().play()
                : checked.winningRoute();
    }

    static boolean endsStuck(Verdict verdict) {
        return verdict == Verdict.SOFTLOCK || verdict == Verdict.UNWINNABLE;
    }

    static void addTo(JsonTree data, TempleReport report, RoomIndex index, List<FloorMap> maps) {
        List<Move> moves = moves(report.checked());
        if (moves.isEmpty() && !endsStuck(report.verdict())) {
            return;
        }
        Replay replay = new Replay(index, maps);
        Hero hero = Hero.entering(report.temple());
        replay.showHand(hero);
        replay.addStep("start", "start in " + hero.room().label(), hero);
        for (Move move : moves) {
            hero = hero.after(move);
            replay.show(move, hero);
            replay.addStep(move.verb(), Narration.describe(report.temple(), move), hero);
        }
        if (!moves.isEmpty()) {
            String ending = hero.hasWon()
                    ? "the temple is won"
                    : Captions.loss(report.checked().solution());
            data.put(
                    "play",
                    JsonTree.object()
                            .put("ending", ending)
                            .put("hand", replay.hand)
                            .put("steps", replay.steps));
        }
        if (endsStuck(report.verdict())) {
            data.put("outOfReach", outOfReach(hero, index));
        }
    }

    private void show(Move move, Hero after) {
        if (move instanceof Move.Go) {
            set(StateKeys.door(index.of(move.from()), index.of(move.room())), "walked");
            return;
        }
        if (move instanceof Move.Open open) {
            set(StateKeys.lock(open.passage().lock().orElseThrow()), "open");
        } else {
            set(StateKeys.loot(index.of(move.room())), "taken");
        }
        showHand(after);
    }

    private void showHand(Hero hero) {
        hold(Symbol.SMALL_KEY, "Small keys in hand", "× " + hero.keys());
        hold(Symbol.BOMB, "Bombs in hand", hero.hasShopped() ? "× ∞" : "× " + hero.bombs());
        for (Item item : hero.items()) {
            Symbol symbol = item.equals(Item.PEGASUS) ? Symbol.MASTER : Symbol.of(item);
            hold(symbol, item.title(), symbol == Symbol.ITEM ? item.title() : "");
        }
    }

    private void hold(Symbol symbol, String title, String text) {
        String key = handKeys.get(title);
        if (key == null) {
            key = "h" + handKeys.size();
            handKeys.put(title, key);
            hand.add(JsonTree.object().put("key", key).put("symbol", symbol).put("title", title));
        }
        set(key, text);
    }

    private void set(String key, String value) {
        if (!value.equals(state.put(key, value))) {
            changes.put(key, value);
        }
    }

    private void addStep(String verb, String text, Hero hero) {
        Position cell = hero.position();
        int floor = index.floorOf(cell);
        Grid grid = maps.get(floor).grid();
        List<Integer> corner =
                List.of(floor, grid.x(cell) - Grid.ROOM_WIDTH / 2 + 2, grid.y(cell) - Grid.ROOM_HEIGHT / 2 + 2);
        steps.add(JsonTree.object()
                .put("verb", verb)
                .put("text", text)
                .put("room", index.of(cell))
                .put("at", List.of(corner))
                .putIf(!changes.isEmpty(), "changes", changes));
        changes = JsonTree.object();
    }

    private static JsonTree outOfReach(Hero hero, RoomIndex index) {
        Set<Position> reachable = Reach.of(hero).rooms();
        JsonTree rooms = JsonTree.list();
        for (Room room : hero.temple().rooms()) {
            if (!reachable.contains(room.position())) {
                rooms.add(index.of(room.position()));
            }
        }
        return rooms;
    }
}
