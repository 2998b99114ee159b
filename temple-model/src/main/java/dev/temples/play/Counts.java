package dev.temples.play;

import dev.temples.logic.State;
import dev.temples.logic.Stock;
import dev.temples.logic.WayLock;
import dev.temples.model.Amount;
import dev.temples.model.Dungeon;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.play.RunDetails.Place;
import dev.temples.world.ScopedItem;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The {@link RunNotes} on spent items: which there are, and how many the hero holds where that follows from nothing else. */
final class Counts {
    private Counts() {}

    static List<Place> notes(Hero hero) {
        World world = World.of(hero.temple());
        State state = GraphMoves.state(hero);
        List<Place> notes = new ArrayList<>();
        kinds(world).forEach((item, kind) -> notes.add(new Place("", item, RunNotes.ITEM, kind)));
        for (int item = 0; item < state.graph.spentItems; item++) {
            addNote(world, item, RunNotes.COUNT, state.spent(item), notes);
        }
        List<Lock> opened = new ArrayList<>(hero.opened());
        for (int i = 0; i < opened.size(); i++) {
            WayLock lock = state.graph.locks[opened.get(i).index()];
            if (opened.get(i).cost().isPresent()) {
                addNote(world, lock.cost, RunNotes.PAID + i, lock.price, notes);
            }
        }
        return notes;
    }

    private static void addNote(World world, int item, String type, int count, List<Place> notes) {
        if (world.logic().graph().isCounted(item)) {
            ScopedItem scoped = world.logic().spentItems().get(item);
            String dungeon = scoped.dungeon().orElse("");
            String floor = world.temple().mechanics().dungeons().stream()
                    .filter(it -> it.name().equals(dungeon))
                    .flatMap(it -> it.floors().stream())
                    .findFirst()
                    .orElse("");
            notes.add(new Place(floor, Fingerprint.spelling(scoped.item()), type, count + " " + dungeon));
        }
    }

    /** Each item that is spent or may be brought, with what may tell it from others under a new name. */
    private static Map<String, String> kinds(World world) {
        TempleGraph logic = world.logic();
        Map<String, String> kinds = new LinkedHashMap<>();
        for (int i = 0; i < logic.spentItems().size(); i++) {
            Item item = logic.spentItems().get(i).item();
            Stock stock = logic.graph().stocks[i];
            if (!item.equals(Item.SMALL_KEY) && !item.equals(Item.BOMB)) {
                kinds.putIfAbsent(
                        Fingerprint.spelling(item),
                        stock.max + " " + logic.graph().isCounted(i));
            }
        }
        Amount.of(world.temple().mechanics().mayBring())
                .forEach(it -> kinds.putIfAbsent(Fingerprint.spelling(it.item()), "kept"));
        return kinds;
    }

    /** The name that each item of a saved run has now. */
    static UnaryOperator<String> renaming(RunNotes notes, World world) {
        Map<String, String> before = new LinkedHashMap<>();
        notes.of(RunNotes.ITEM).forEach(note -> before.put(note.identity(), note.holds()));
        Map<String, String> after = kinds(world);
        Map<String, String> names = Renaming.of(
                before.keySet(), after.keySet(), (old, now) -> Objects.equals(before.get(old), after.get(now)));
        return name -> names.getOrDefault(name, name);
    }

    /** What these notes add up to, as far as a temple has a use for it, given the names that floors and items have there. */
    static Map<ScopedItem, Integer> sum(
            List<Place> notes, World world, Function<String, Optional<String>> floors, UnaryOperator<String> items) {
        Map<ScopedItem, Integer> counts = new LinkedHashMap<>();
        for (Place note : notes) {
            int count = RunNotes.number(note.holds(), " ", 0);
            Optional<String> dungeon = dungeon(note, world.temple(), floors);
            world.logic().spentItems().stream()
                    .filter(it -> Fingerprint.spelling(it.item()).equals(items.apply(note.identity()))
                            && (it.dungeon().isEmpty() || it.dungeon().equals(dungeon)))
                    .max(Comparator.comparing(it -> it.dungeon().isPresent()))
                    .ifPresent(item -> counts.merge(item, count, Integer::sum));
        }
        return counts;
    }

    /** A dungeon is known by a floor, else by its name. */
    private static Optional<String> dungeon(Place note, Temple temple, Function<String, Optional<String>> floors) {
        String name = note.holds().substring(note.holds().indexOf(' ') + 1);
        return name.isEmpty()
                ? Optional.empty()
                : floors.apply(note.cell())
                        .flatMap(floor -> temple.dungeonAt(new Position(floor, 0, 0)))
                        .map(Dungeon::name)
                        .or(() -> Optional.of(name));
    }
}
