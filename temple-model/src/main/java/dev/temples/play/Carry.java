package dev.temples.play;

import dev.temples.logic.State;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Hero;
import dev.temples.play.Landmarks.Mark;
import dev.temples.play.RunDetails.OpenLock;
import dev.temples.play.RunDetails.Place;
import dev.temples.world.ScopedItem;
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

    private final SaveCodec codec;
    private final Temple temple;
    private final SavedRun run;
    private final RunDetails details;
    private final Matching matching;
    private final Successors successors;
    private final Set<Position> visited;
    private final Set<Thing> taken;
    private final SaveCodec.Holdings holdings;

    Carry(SaveCodec codec, RunSnapshot played, Matching matching) {
        this.codec = codec;
        this.matching = matching;
        temple = codec.temple;
        run = played.run();
        details = played.details();
        successors = new Successors(codec.world, matching);
        visited = places(run.visited());
        taken = successors.things(run.taken(), RunNotes.gone(details));
        taken.removeIf(thing -> !codec.canBeTaken(thing));
        Set<Lock> opened = new LinkedHashSet<>();
        List<OpenLock> locks = details.locks();
        UnaryOperator<String> items = Counts.renaming(details, codec.world);
        List<Place> counts = RunNotes.of(details, RunNotes.COUNT);
        for (int i = 0; i < run.opened().size(); i++) {
            Optional<OpenLock> was = locks.stream()
                    .skip(i)
                    .findFirst()
                    .map(it -> new OpenLock(it.from(), it.to(), it.way(), items.apply(it.cost())));
            if (!successors.lock(run.opened().get(i), was).map(opened::add).orElse(false)) {
                counts.addAll(RunNotes.of(details, RunNotes.PAID + i));
            }
        }
        holdings = new SaveCodec.Holdings(
                taken,
                opened,
                codec.brought(details),
                Counts.sum(counts, codec.world, floor -> Optional.ofNullable(matching.floors.get(floor)), items),
                RunNotes.of(details, RunNotes.CHECKPOINT).stream().findFirst().flatMap(this::checkpoint));
        if (!isPaidFor()) {
            List<Thing> bought =
                    taken.stream().filter(it -> it.cost().isPresent()).collect(Collectors.toList());
            List<Lock> unlocked = new ArrayList<>(opened);
            bought.forEach(taken::remove);
            opened.clear();
            payAgain(bought, taken);
            payAgain(unlocked, opened);
        }
    }

    /** A checkpoint that has gone gives way to the last that the hero came to. */
    private Optional<Thing> checkpoint(Place note) {
        List<Thing> all = codec.world.logic().checkpoints().all();
        Set<Thing> same = successors.things(List.of(note.identity()), List.of());
        return all.stream()
                .filter(same::contains)
                .findFirst()
                .or(() -> visited.stream()
                        .flatMap(place -> all.stream()
                                .filter(it ->
                                        Geometry.placeAt(temple, it.tile()).equals(Optional.of(place))))
                        .reduce((earlier, later) -> later));
    }

    /** The hero keeps, in order, what the patched temple lets them pay for. */
    private <T> void payAgain(List<T> paid, Set<T> kept) {
        for (T one : paid) {
            if (kept.add(one) && !isPaidFor()) {
                kept.remove(one);
            }
        }
    }

    private boolean isPaidFor() {
        return byLootAlone().isPresent();
    }

    private Optional<Hero> byLootAlone() {
        return hero(codec.world.start().position(), new Attempt(List.of(), Map.of()));
    }

    /** The run as it was; then with at least the counts that its loot leaves; then with the switches that its loot sets. */
    Set<Attempt> attempts() {
        Map<ScopedItem, Integer> ample = new LinkedHashMap<>(holdings.counts());
        State state = GraphMoves.state(byLootAlone().orElseThrow());
        List<ScopedItem> items = codec.world.logic().spentItems();
        ample.replaceAll((item, count) -> Math.max(count, state.spent(items.indexOf(item))));
        List<Setting> switches = switches();
        return new LinkedHashSet<>(List.of(
                new Attempt(switches, holdings.counts()),
                new Attempt(switches, ample),
                new Attempt(switchesByLoot(), holdings.counts()),
                new Attempt(switchesByLoot(), ample)));
    }

    private Set<Position> places(List<String> keys) {
        Set<Position> places = new LinkedHashSet<>();
        keys.forEach(key -> successors
                .position(key)
                .flatMap(at -> Geometry.placeAt(temple, at))
                .ifPresent(places::add));
        return places;
    }

    private Optional<Hero> hero(Position at, Attempt attempt) {
        SaveCodec.Holdings held = new SaveCodec.Holdings(
                taken, holdings.opened(), holdings.brought(), attempt.counts, holdings.checkpoint());
        return Geometry.placeAt(temple, at).flatMap(place -> codec.resumed(place, visited, attempt.switches, held));
    }

    /** The progress with the hero where they were; empty if that has gone, or is no floor to them. */
    Optional<Progress> inPlace(Attempt attempt) {
        return successors
                .position(run.room())
                .flatMap(at -> hero(at, attempt)
                        .filter(hero -> Geometry.canStand(hero, at))
                        .map(hero -> progress(hero, at, run.justWon())));
    }

    /** The progress with the hero just come in at the entrance. */
    Progress atEntrance(Attempt attempt) {
        Position start = codec.world.start().position();
        Hero outside = hero(start, attempt).orElseThrow();
        Progress progress = progress(outside.atEntrance(), start, false);
        progress.arrival = Effects.between(outside, Optional.empty(), progress.hero);
        return progress;
    }

    private Progress progress(Hero hero, Position at, boolean justWon) {
        Progress progress = new Progress(hero, at, visited);
        progress.beaten.addAll(places(run.beaten()));
        progress.gone.addAll(successors.gone);
        progress.justWon = justWon;
        progress.won = RunNotes.of(details, RunNotes.LOGIC).isEmpty()
                ? stoodInGoal(hero)
                : !RunNotes.of(details, RunNotes.WON).isEmpty();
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
                Optional<Thing> now = matching.successor(goal)
                        .flatMap(it -> codec.world.thing(it.id()).or(() -> codec.world.thing(it.cell() + ":goal")));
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
        return taken.stream()
                .filter(Thing::isLoot)
                .flatMap(loot -> loot.sets().stream())
                .collect(Collectors.toList());
    }

    /** The switches as they were, under the names that they have now. */
    private List<Setting> switches() {
        Map<String, List<String>> states = new LinkedHashMap<>();
        temple.mechanics().switches().forEach(it -> states.put(it.name(), it.states()));
        Map<String, String> saved = details.switches();
        List<Setting> settings = switchesByLoot();
        Renaming.of(
                        saved.keySet(),
                        states.keySet(),
                        (old, now) -> states.getOrDefault(now, List.of()).contains(saved.get(old)))
                .forEach((old, now) -> state(states.getOrDefault(now, List.of()), old)
                        .ifPresent(state -> settings.add(new Setting(now, state))));
        return settings;
    }

    /** A state is known by its name, else by its place among as many states. */
    private Optional<String> state(List<String> states, String oldSwitch) {
        List<Place> notes = RunNotes.of(details, RunNotes.STATE);
        return Optional.ofNullable(details.switches().get(oldSwitch))
                .filter(states::contains)
                .or(() -> states.stream()
                        .filter(state -> notes.contains(
                                new Place("", oldSwitch, RunNotes.STATE, states.indexOf(state) + "/" + states.size())))
                        .findFirst());
    }
}
