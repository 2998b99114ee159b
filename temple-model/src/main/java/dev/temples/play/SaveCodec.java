package dev.temples.play;

import dev.temples.internal.Spaces;
import dev.temples.model.Area;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Snapshot;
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

/** Turns progress in one temple into a {@link RunSnapshot}, and one of the same fingerprint back. */
final class SaveCodec {
    private final Temple temple;
    private final String fingerprint;
    private final SaveKeys keys;

    SaveCodec(Temple temple) {
        this.temple = temple;
        fingerprint = Fingerprint.of(temple);
        keys = new SaveKeys(temple);
    }

    List<RunDetails.Place> places() {
        return keys.places();
    }

    boolean isOfThisLayout(RunSnapshot snapshot) {
        return snapshot.run().fingerprint().equals(fingerprint);
    }

    RunSnapshot write(Progress progress) {
        Hero hero = progress.hero();
        List<String> taken = each(hero.taken(), cell -> SaveKeys.ofLoot(temple.room(cell)));
        taken.addAll(each(hero.used(), Thing::id));
        SavedRun run = new SavedRun(
                temple.id(),
                fingerprint,
                progress.position().toString(),
                each(progress.visited(), Position::toString),
                taken,
                each(hero.opened(), keys::ofLock),
                each(progress.beaten(), Position::toString),
                progress.justWon());
        Map<String, String> switches = new LinkedHashMap<>();
        hero.switches().forEach(setting -> switches.put(setting.switchName(), setting.state()));
        List<String> brought = each(hero.brought(), Item::name);
        return new RunSnapshot(
                run,
                new RunDetails(
                        temple.id(),
                        check(run, switches, brought),
                        progress.isUnplayed(),
                        switches,
                        brought,
                        keys.places(),
                        temple.map().isPresent() ? List.of() : each(hero.opened(), keys::described),
                        progress.removedLoot()));
    }

    /** Games store this hash, so what it covers must never change. */
    private static String check(SavedRun run, Map<String, String> switches, List<String> brought) {
        Digest digest = new Digest().add(run.fingerprint()).add(run.room());
        for (List<String> part : List.of(run.visited(), run.taken(), run.opened(), run.beaten(), brought)) {
            digest.add(part.size());
            part.forEach(digest::add);
        }
        long states = 0;
        for (Map.Entry<String, String> state : switches.entrySet()) {
            states += new Digest().add(state.getKey()).add(state.getValue()).value();
        }
        return digest.add(states).hex();
    }

    Progress read(RunSnapshot saved) {
        SavedRun run = saved.run();
        RunDetails details = saved.details();
        Position position =
                lookUp(List.of(run.room()), this::position, "room").iterator().next();
        Set<Position> visited = lookUp(run.visited(), this::position, "room");
        boolean onMap = temple.map().isPresent();
        Set<Position> taken = lookUp(onMap ? List.of() : run.taken(), keys::loot, "loot");
        Set<Thing> used = lookUp(onMap ? run.taken() : List.of(), temple::thing, "loot");
        Set<Position> beaten = lookUp(run.beaten(), this::position, "room");
        Set<Lock> opened = lookUp(run.opened(), keys::lock, "lock");
        // The check vouches for what no walk can: a run carried across a patch, and one whose doors come and go.
        boolean asWritten = details.check().equals(check(run, details.switches(), details.brought()));
        if (!asWritten && !temple.mechanicsInUse().isEmpty()) {
            throw SaveException.damaged("the run in " + temple.id() + " is not as it was written");
        }
        if (!asWritten && !(visited.contains(position) && visited.containsAll(taken) && visited.containsAll(beaten))) {
            throw SaveException.damaged("the hero has acted in a room of " + temple.id() + " that they never entered");
        }
        Optional<Hero> hero = resumed(temple, position, visited, taken, used, opened, details);
        if (hero.isEmpty()) {
            throw SaveException.damaged("more is open in " + temple.id() + " than the keys and Bombs taken could open");
        }
        if (!asWritten) {
            requireWalkable(visited, hero.get());
        }
        return new Progress(hero.get(), position, visited, beaten, run.justWon(), details.removedLoot())
                .unplayed(details.unplayed());
    }

    /**
     * The hero with these parts, and with those of the saved switch states and brought items that the temple has. It is
     * empty if more is open than what was taken could pay for.
     */
    static Optional<Hero> resumed(
            Temple temple,
            Position position,
            Set<Position> visited,
            Set<Position> taken,
            Set<Thing> used,
            Set<Lock> opened,
            RunDetails details) {
        List<Setting> switches = new ArrayList<>();
        temple.mechanics().switches().forEach(declared -> {
            String state = details.switches().get(declared.name());
            if (state != null && declared.states().contains(state)) {
                switches.add(new Setting(declared.name(), state));
            }
        });
        List<RoomType> entered = each(visited, cell -> temple.room(cell).type());
        Snapshot snapshot = new Snapshot(
                temple.areaAt(position).map(Area::room).orElse(position),
                List.copyOf(taken),
                List.copyOf(used),
                List.copyOf(opened),
                brought(temple, details),
                switches,
                entered.contains(RoomType.BOSS),
                entered.contains(RoomType.MASTER));
        try {
            return Optional.of(Hero.resuming(temple, snapshot));
        } catch (IllegalArgumentException overspent) {
            return Optional.empty();
        }
    }

    /** What the hero brought, as far as the temple allows it. */
    static List<Item> brought(Temple temple, RunDetails details) {
        List<Item> allowed = new ArrayList<>(temple.mechanics().mayBring());
        List<Item> brought = new ArrayList<>();
        for (String name : details.brought()) {
            if (!Spaces.isBlank(name) && allowed.remove(Item.of(name))) {
                brought.add(Item.of(name));
            }
        }
        return brought;
    }

    /** A save that has lost a key or a lock could otherwise resume shut in. */
    private void requireWalkable(Set<Position> visited, Hero hero) {
        Set<Position> inReach =
                new HashSet<>(Set.of(temple.entrance().orElseThrow().position()));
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

    private Optional<Position> position(String key) {
        return keys.room(key)
                .or(() -> SaveKeys.cell(key).filter(tile -> temple.areaAt(tile).isPresent()));
    }

    private <T> Set<T> lookUp(List<String> names, Function<String, Optional<T>> known, String what) {
        return new LinkedHashSet<>(each(
                names,
                key -> known.apply(key)
                        .orElseThrow(() -> SaveException.damaged(temple.id() + " has no " + what + " at " + key))));
    }

    private static <T, R> List<R> each(Collection<T> values, Function<T, R> change) {
        List<R> changed = new ArrayList<>();
        for (T value : values) {
            changed.add(change.apply(value));
        }
        return changed;
    }
}
