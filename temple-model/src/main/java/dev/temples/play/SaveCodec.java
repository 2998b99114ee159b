package dev.temples.play;

import dev.temples.internal.Spaces;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.play.RunDetails.OpenLock;
import dev.temples.play.RunDetails.Place;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Turns progress in one temple into a {@link RunSnapshot}, and one of the same fingerprint back. */
final class SaveCodec {
    final Temple temple;
    final World world;
    private final String fingerprint;
    // Loading an unpatched run needs neither.
    private List<Place> landmarks = List.of();
    private Optional<Long> logic = Optional.empty();

    SaveCodec(Temple temple) {
        this.temple = temple;
        world = World.of(temple);
        // This throws unless the temple has exactly one entrance.
        world.logic();
        fingerprint = Fingerprint.of(temple);
    }

    boolean isOfThisLayout(RunSnapshot snapshot) {
        return snapshot.run().fingerprint().equals(fingerprint);
    }

    List<Place> landmarks() {
        landmarks = landmarks.isEmpty() ? Geometry.landmarks(temple) : landmarks;
        return landmarks;
    }

    Place logicNote(Hero hero) {
        logic = logic.or(() -> Optional.of(LogicHash.of(world.logic().graph())));
        return new Place("", "", RunNotes.LOGIC, LogicHash.of(logic.orElseThrow(), GraphMoves.state(hero)));
    }

    RunSnapshot write(Progress progress) {
        Hero hero = progress.hero;
        SavedRun run = new SavedRun(
                temple.id(),
                fingerprint,
                progress.position.toString(),
                each(progress.visited, Position::toString),
                each(Effects.taken(hero), Thing::id),
                each(hero.opened(), lock -> world.thingOf(lock).id()),
                each(progress.beaten, Position::toString),
                progress.justWon);
        List<Place> notes = RunNotes.on(progress);
        notes.add(0, logicNote(hero));
        List<Place> places = new ArrayList<>(landmarks());
        places.addAll(notes);
        Map<String, String> switches = new LinkedHashMap<>();
        hero.switches().forEach(setting -> switches.put(setting.switchName(), setting.state()));
        List<String> brought = each(hero.brought(), Item::name);
        String check = check(run, switches, brought, notes);
        List<OpenLock> locks = each(hero.opened(), this::described);
        return new RunSnapshot(
                run,
                new RunDetails(temple.id(), check, progress.unplayed, switches, brought, places, locks, List.of()));
    }

    private OpenLock described(Lock lock) {
        return temple.exits(lock.near()).stream()
                .filter(way -> way.locks().contains(lock))
                .map(way -> new OpenLock(way.from().toString(), way.to().toString(), side(way), cost(lock)))
                .findFirst()
                .orElse(new OpenLock(lock.near().toString(), lock.far().toString(), "", cost(lock)));
    }

    static String side(Passage way) {
        return way.direction().map(Direction::keyword).orElse(way.kind().keyword());
    }

    static String cost(Lock lock) {
        return lock.cost().map(Fingerprint::spelling).orElse("");
    }

    /** Games store this hash, so what it covers must never change. */
    private static String check(SavedRun run, Map<String, String> switches, List<String> brought, List<Place> notes) {
        Digest digest = new Digest().add(run.fingerprint()).add(run.room());
        for (List<String> part : List.of(run.visited(), run.taken(), run.opened(), run.beaten(), brought)) {
            digest.add(part.size());
            part.forEach(digest::add);
        }
        long states = 0;
        for (Map.Entry<String, String> state : switches.entrySet()) {
            states += new Digest().add(state.getKey()).add(state.getValue()).value();
        }
        notes.forEach(
                it -> digest.add(it.cell()).add(it.identity()).add(it.type()).add(it.holds()));
        return digest.add(states).hex();
    }

    Progress read(RunSnapshot saved) {
        SavedRun run = saved.run();
        RunDetails details = saved.details();
        RunNotes notes = new RunNotes(details);
        Position place = places(List.of(run.room())).iterator().next();
        Set<Position> visited = places(run.visited());
        Set<Position> beaten = places(run.beaten());
        List<String> ids = new ArrayList<>(run.taken());
        // A room's finale is no part of the fingerprint.
        ids.removeIf(id -> id.endsWith(":finale") && world.thing(id).isEmpty());
        Set<Thing> taken = lookUp(ids, id -> world.thing(id).filter(this::canBeTaken), "loot");
        Set<Lock> opened = lookUp(run.opened(), id -> world.thing(id).flatMap(world::lockOf), "lock");
        // The check vouches for what no walk can: a run carried across a patch, and one whose doors come and go.
        boolean asWritten = details.check().equals(check(run, details.switches(), details.brought(), notes.all));
        if (!asWritten && !temple.mechanicsInUse().isEmpty()) {
            throw SaveException.damaged("the run in " + temple.id() + " is not as it was written");
        }
        if (!asWritten
                && !(visited.contains(place)
                        && visited.containsAll(each(taken, Thing::tile))
                        && visited.containsAll(beaten))) {
            throw SaveException.damaged("the hero has acted in a room of " + temple.id() + " that they never entered");
        }
        List<Setting> switches = each(details.switches().entrySet(), it -> new Setting(it.getKey(), it.getValue()));
        Optional<Thing> checkpoint =
                lookUp(each(notes.of(RunNotes.CHECKPOINT), Place::identity), world::thing, "checkpoint").stream()
                        .findFirst();
        Hero hero = new Holdings(temple, visited, taken, opened, brought(details), checkpoint)
                .hero(place, switches, Counts.sum(notes.of(RunNotes.COUNT), world, Optional::of, item -> item))
                .orElseThrow(() -> SaveException.damaged(
                        "more is open in " + temple.id() + " than the keys and Bombs taken could open"));
        if (!asWritten) {
            requireWalkable(visited, hero);
        }
        Progress progress = new Progress(hero, Landmarks.position(run.room()), visited);
        progress.beaten.addAll(beaten);
        progress.gone.addAll(notes.gone(details));
        progress.justWon = run.justWon();
        progress.won = notes.has(RunNotes.WON) || progress.isInGoal();
        progress.unplayed = details.unplayed();
        for (Place route : notes.of(RunNotes.ROUTE)) {
            if (asWritten && notes.all.contains(logicNote(hero))) {
                progress.route.read(route.holds(), GraphMoves.state(hero));
            }
        }
        return progress;
    }

    boolean canBeTaken(Thing thing) {
        return world.logic().pickupOf(thing) >= 0;
    }

    /** What the hero brought, as far as the temple allows it, under the names that it has now. */
    List<Item> brought(RunDetails details) {
        if (details.brought().isEmpty()) {
            return List.of();
        }
        UnaryOperator<String> names = Counts.renaming(new RunNotes(details), world);
        List<Item> allowed = new ArrayList<>(temple.mechanics().mayBring());
        List<Item> brought = new ArrayList<>();
        for (String name : details.brought()) {
            String now = Spaces.isBlank(name) ? "" : names.apply(Fingerprint.spelling(Item.of(name)));
            allowed.stream()
                    .filter(item -> Fingerprint.spelling(item).equals(now))
                    .findFirst()
                    .filter(allowed::remove)
                    .ifPresent(brought::add);
        }
        return brought;
    }

    /** A save that has lost a key or a lock could otherwise resume shut in. */
    private void requireWalkable(Set<Position> visited, Hero hero) {
        Set<Position> inReach = new HashSet<>(Set.of(world.start().position()));
        for (Position cell : visited) {
            if (!inReach.contains(cell)) {
                throw SaveException.damaged("the hero cannot have reached " + cell + " in " + temple.id());
            }
            for (Passage passage : temple.exits(cell)) {
                if (!hero.isShut(passage) && hero.meets(passage.condition())) {
                    inReach.add(passage.to());
                }
            }
        }
    }

    private Set<Position> places(List<String> keys) {
        return lookUp(keys, key -> Geometry.placeAt(temple, Landmarks.position(key)), "room");
    }

    private <T> Set<T> lookUp(List<String> names, Function<String, Optional<T>> known, String what) {
        Set<T> found = new LinkedHashSet<>(2 * names.size());
        for (String key : names) {
            found.add(known.apply(key)
                    .orElseThrow(() -> SaveException.damaged(temple.id() + " has no " + what + " at " + key)));
        }
        return found;
    }

    private static <T, R> List<R> each(Collection<T> values, Function<T, R> change) {
        List<R> changed = new ArrayList<>(values.size());
        for (T value : values) {
            changed.add(change.apply(value));
        }
        return changed;
    }
}
