package dev.temples.play;

import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.play.Landmarks.Mark;
import dev.temples.play.RunDetails.OpenLock;
import dev.temples.play.RunDetails.Place;
import dev.temples.world.ScopedItem;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The progress of a run, placed in a temple that has been patched since. Whether it can be won is for {@link Resumption}. */
final class Carry {
    /** One way to settle what a patch leaves in doubt. */
    record Attempt(List<Setting> switches, Map<ScopedItem, Integer> counts) {}

    private final World world;
    private final Temple temple;
    private final SavedRun run;
    private final Map<String, String> savedSwitches;
    private final RunNotes notes;
    private final Matching matching;
    private final Successors successors;
    private final Holdings holdings;
    private final Map<ScopedItem, Integer> counts;
    /** The hero that the loot and the locks alone make. */
    private final Hero byLoot;

    Carry(SaveCodec codec, RunSnapshot played, Matching matching) {
        this.matching = matching;
        world = codec.world;
        temple = codec.temple;
        run = played.run();
        savedSwitches = played.details().switches();
        notes = new RunNotes(played.details());
        successors = new Successors(world, matching, run.taken(), notes.gone(played.details()));
        successors.taken.removeIf(thing -> !codec.canBeTaken(thing));
        Set<Lock> opened = new LinkedHashSet<>();
        List<OpenLock> locks = played.details().locks();
        UnaryOperator<String> items = Counts.renaming(notes, world);
        List<Place> held = notes.of(RunNotes.COUNT);
        for (int i = 0; i < run.opened().size(); i++) {
            Optional<OpenLock> was = Optional.ofNullable(i < locks.size() ? locks.get(i) : null)
                    .map(it -> new OpenLock(it.from(), it.to(), it.way(), items.apply(it.cost())));
            if (!successors.lock(run.opened().get(i), was).map(opened::add).orElse(false)) {
                held.addAll(notes.of(RunNotes.PAID + i));
            }
        }
        counts = Counts.sum(held, world, floor -> Optional.ofNullable(matching.floors.get(floor)), items);
        Set<Position> visited = places(run.visited());
        Optional<Thing> checkpoint =
                notes.of(RunNotes.CHECKPOINT).stream().findFirst().flatMap(note -> checkpoint(note, visited));
        holdings = new Holdings(temple, visited, successors.taken, opened, codec.brought(played.details()), checkpoint);
        byLoot = byLootAlone().orElseGet(this::payAgain);
    }

    /** A checkpoint that has gone gives way to the last that the hero came to. */
    private Optional<Thing> checkpoint(Place note, Set<Position> visited) {
        List<Thing> all = world.logic().checkpoints().all();
        return successors
                .thing(note.identity())
                .filter(all::contains)
                .or(() -> visited.stream()
                        .flatMap(place -> all.stream()
                                .filter(it ->
                                        Geometry.placeAt(temple, it.tile()).equals(Optional.of(place))))
                        .reduce((earlier, later) -> later));
    }

    /** The hero keeps, in order, the purchases and then the locks that the patched temple lets them pay for. */
    private Hero payAgain() {
        List<Thing> bought = new ArrayList<>(holdings.taken());
        bought.removeIf(it -> it.cost().isEmpty());
        List<Lock> unlocked = new ArrayList<>(holdings.opened());
        bought.forEach(holdings.taken()::remove);
        holdings.opened().clear();
        payAgain(bought, holdings.taken());
        payAgain(unlocked, holdings.opened());
        return byLootAlone().orElseThrow();
    }

    private <T> void payAgain(List<T> paid, Set<T> kept) {
        for (T one : paid) {
            if (kept.add(one) && byLootAlone().isEmpty()) {
                kept.remove(one);
            }
        }
    }

    private Optional<Hero> byLootAlone() {
        return holdings.hero(world.start().place().position(), List.of(), Map.of());
    }

    /** The run as it was; then with at least the counts that its loot leaves; then with the switches that its loot sets. */
    Set<Attempt> attempts() {
        Map<ScopedItem, Integer> ample = new LinkedHashMap<>(counts);
        List<ScopedItem> items = world.logic().spentItems();
        ample.replaceAll(
                (item, count) -> Math.max(count, GraphMoves.state(byLoot).spent(items.indexOf(item))));
        List<Setting> switches = switches();
        List<Setting> ofLoot = switchesByLoot();
        return new LinkedHashSet<>(List.of(
                new Attempt(switches, counts),
                new Attempt(switches, ample),
                new Attempt(ofLoot, counts),
                new Attempt(ofLoot, ample)));
    }

    private Set<Position> places(List<String> keys) {
        Set<Position> places = new LinkedHashSet<>();
        keys.forEach(
                key -> floorAt(key).flatMap(at -> Geometry.placeAt(temple, at)).ifPresent(places::add));
        return places;
    }

    /** Where a position is now; empty if that has gone, or is no floor. */
    private Optional<Position> floorAt(String key) {
        for (Position at : successors.positions(key)) {
            if (Geometry.placeAt(temple, at).isPresent()) {
                return Optional.of(at);
            }
        }
        return Optional.empty();
    }

    /** The progress with the hero where they were; empty if that has gone, or is no floor to them. */
    Optional<Progress> inPlace(Attempt attempt) {
        return floorAt(run.room())
                .map(at -> progress(at, attempt))
                .filter(it -> Geometry.canStand(it.hero, it.position));
    }

    /** The progress with the hero just come in at the entrance. */
    Progress atEntrance(Attempt attempt) {
        return progress(world.start().position(), attempt).toEntrance();
    }

    private Progress progress(Position at, Attempt attempt) {
        Hero hero = Geometry.placeAt(temple, at)
                .flatMap(place -> holdings.hero(place, attempt.switches, attempt.counts))
                .orElseThrow();
        Progress progress = new Progress(hero, at, holdings.visited());
        progress.beaten.addAll(places(run.beaten()));
        progress.gone.addAll(successors.gone);
        progress.justWon = run.justWon();
        progress.won = notes.has(RunNotes.LOGIC) ? notes.has(RunNotes.WON) : stoodInGoal(hero);
        return progress;
    }

    /** Format 2 does not say that a run is won, so this works it out. */
    private boolean stoodInGoal(Hero hero) {
        Position at = Landmarks.position(run.room());
        List<String> entered = run.visited().stream()
                .flatMap(cell -> matching.before.of(cell).map(Mark::type).stream())
                .collect(Collectors.toList());
        for (Mark goal : matching.before.marks.values()) {
            if (goal.sort().equals(temple.exitType().keyword())
                    || goal.type().equals(temple.exitType().keyword())) {
                Optional<Thing> now = matching.pairs
                        .successor(goal)
                        .flatMap(it -> world.thing(it.id()).or(() -> world.thing(it.cell() + ":goal")));
                boolean isIn = goal.cell().equals(at)
                        || now.filter(it -> covers(it, goal.cell(), at)).isPresent();
                boolean isMet = temple.hasGoal()
                        ? now.map(it -> hero.meets(it.needs())).orElse(true)
                        : entered.containsAll(List.of(RoomType.BOSS.keyword(), RoomType.MASTER.keyword()));
                if (isIn && isMet) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a goal would win on a tile, if it stood where it did. */
    private boolean covers(Thing goal, Position stood, Position at) {
        Position tile = goal.tile();
        Position same =
                new Position(tile.floor(), tile.row() + at.row() - stood.row(), tile.col() + at.col() - stood.col());
        return stood.floor().equals(at.floor())
                && Geometry.placeAt(temple, same).filter(goal.rooms()::contains).isPresent();
    }

    /** The switches as the loot that was taken sets them. A later setting overrules an earlier one. */
    private List<Setting> switchesByLoot() {
        return holdings.taken().stream()
                .filter(Thing::isLoot)
                .flatMap(loot -> loot.sets().stream())
                .collect(Collectors.toList());
    }

    /** The switches as they were, under the names that they have now. */
    private List<Setting> switches() {
        Map<String, List<String>> states = new LinkedHashMap<>();
        temple.mechanics().switches().forEach(it -> states.put(it.name(), it.states()));
        List<Setting> settings = switchesByLoot();
        Renaming.of(
                        savedSwitches.keySet(),
                        states.keySet(),
                        (old, now) -> states.getOrDefault(now, List.of()).contains(savedSwitches.get(old)))
                .forEach((old, now) -> state(states.getOrDefault(now, List.of()), old)
                        .ifPresent(state -> settings.add(new Setting(now, state))));
        return settings;
    }

    /** A state is known by its name, else by its place among as many states. */
    private Optional<String> state(List<String> states, String oldSwitch) {
        return Optional.ofNullable(savedSwitches.get(oldSwitch))
                .filter(states::contains)
                .or(() -> states.stream()
                        .filter(state -> notes.all.contains(
                                new Place("", oldSwitch, RunNotes.STATE, states.indexOf(state) + "/" + states.size())))
                        .findFirst());
    }
}
