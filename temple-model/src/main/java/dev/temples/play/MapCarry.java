package dev.temples.play;

import dev.temples.model.Level;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.play.RunDetails.Place;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Places a run's progress on a patched map. An object is known by the editor's id. The hero, and a thing that is drawn as
 * a tile, have only their position, and move as their level's objects say that the level has.
 */
final class MapCarry {
    private final Carry carry;
    private final Temple temple;
    private final TileMap map;
    private final Map<String, Place> oldLevels = new LinkedHashMap<>();
    private final Map<String, Place> oldThings = new LinkedHashMap<>();
    /** The levels as they are now, by the names that they had. */
    private final Map<String, Level> levels = new HashMap<>();
    /** For each old level, how each of its objects that is still there has moved. */
    private final Map<String, List<Shift>> moves = new HashMap<>();

    private final Map<String, Shift> shifts = new HashMap<>();
    private final Map<String, Thing> successors = new HashMap<>();

    MapCarry(Carry carry) {
        this.carry = carry;
        temple = carry.temple;
        map = temple.map().orElseThrow();
    }

    void fill() {
        List<Place> places = carry.played.details().places();
        for (Place place : places) {
            if (SaveKeys.cell(place.cell()).isEmpty()) {
                carry.inDoubt = true;
                return;
            } else if (place.type().equals(SaveKeys.LEVEL)) {
                oldLevels.put(place.identity(), place);
            } else if (place.type().equals(SaveKeys.START)) {
                addMove(place, map.start());
            } else {
                oldThings.put(place.identity(), place);
            }
        }
        matchLevels();
        oldThings.values().forEach(this::matchObject);
        levels.forEach((name, level) -> shiftOf(name, level).ifPresent(shift -> shifts.put(name, shift)));
        matchTiles();
        placeProgress(carry.played.run());
    }

    /** A level keeps its name. If just one has gone and one has come, that is the same one renamed. */
    private void matchLevels() {
        List<Level> added = new ArrayList<>();
        for (Level level : map.levels()) {
            if (oldLevels.containsKey(level.name())) {
                levels.put(level.name(), level);
            } else {
                added.add(level);
            }
        }
        List<String> gone = new ArrayList<>(oldLevels.keySet());
        gone.removeAll(levels.keySet());
        if (gone.size() == 1 && added.size() == 1 && isRenamed(gone.get(0), added.get(0))) {
            levels.put(gone.get(0), added.get(0));
        }
    }

    /** Tiled numbers each file's objects from 1, so a new file's ids prove nothing: its objects must be as they were. */
    private boolean isRenamed(String name, Level level) {
        for (Place old : oldThings.values()) {
            Position tile = cell(old);
            if (tile.floor().equals(name)
                    && !SaveKeys.isTile(old)
                    && temple.thing(old.identity()).isEmpty()) {
                Optional<Position> now = renamed(old, level).map(Thing::tile);
                if (!now.equals(Optional.of(new Position(level.name(), tile.row(), tile.col())))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The id of a Tiled object starts with the name of its level. */
    private Optional<Thing> renamed(Place old, Level level) {
        String name = cell(old).floor();
        return old.identity().startsWith(name)
                ? temple.thing(level.name() + old.identity().substring(name.length()))
                : Optional.empty();
    }

    private void matchObject(Place old) {
        if (!SaveKeys.isTile(old)) {
            temple.thing(old.identity())
                    .or(() -> Optional.ofNullable(levels.get(cell(old).floor())).flatMap(level -> renamed(old, level)))
                    .filter(thing -> SaveKeys.type(thing).equals(old.type()))
                    .ifPresent(thing -> {
                        successors.put(old.identity(), thing);
                        addMove(old, thing.tile());
                    });
        }
    }

    private void addMove(Place old, Position now) {
        moves.computeIfAbsent(cell(old).floor(), unused -> new ArrayList<>()).add(Shift.between(cell(old), now));
    }

    /**
     * A level of the same bounds has stayed, unless two or more objects, and all of them, say otherwise. One that was
     * resized has moved as most of its objects have.
     */
    private Optional<Shift> shiftOf(String name, Level level) {
        List<Shift> all = new ArrayList<>(moves.getOrDefault(name, List.of()));
        all.removeIf(shift -> !shift.floor().equals(level.name()));
        Map<Shift, Integer> votes = new HashMap<>();
        all.forEach(shift -> votes.merge(shift, 1, Integer::sum));
        Place now = SaveKeys.place(level);
        Place old = oldLevels.getOrDefault(name, now);
        Shift none = new Shift(level.name(), 0, 0);
        if (old.holds().equals(now.holds()) && none.of(cell(old)).equals(cell(now))) {
            return Optional.of(all.size() > 1 && votes.size() == 1 ? all.get(0) : none);
        }
        return all.stream()
                .filter(shift -> 2 * votes.getOrDefault(shift, 0) > all.size())
                .findFirst();
    }

    private void matchTiles() {
        Map<String, List<Thing>> byTile = new HashMap<>();
        for (Thing thing : map.things()) {
            byTile.computeIfAbsent(SaveKeys.type(thing) + thing.tile(), unused -> new ArrayList<>())
                    .add(thing);
        }
        for (Place old : oldThings.values()) {
            List<Thing> found = shifted(old.cell())
                    .map(tile -> byTile.get(old.type() + tile))
                    .orElse(List.of());
            if (SaveKeys.isTile(old) && found.size() == 1) {
                successors.put(old.identity(), found.get(0));
            }
        }
    }

    private void placeProgress(SavedRun run) {
        carry.position = shifted(run.room())
                .filter(tile -> temple.areaAt(tile).isPresent())
                .orElse(null);
        levels.forEach((name, level) -> carry.floors.put(name, level.name()));
        for (String area : run.visited()) {
            shifted(area).flatMap(temple::areaAt).ifPresent(now -> carry.visited.add(now.room()));
        }
        for (String id : run.opened()) {
            Optional.ofNullable(successors.get(id)).flatMap(temple::lockOf).ifPresent(carry.opened::add);
        }
        Set<Thing> newLoot = new HashSet<>(map.things());
        successors.values().forEach(newLoot::remove);
        newLoot.removeIf(thing -> thing.kind() != Thing.Kind.LOOT);
        run.taken().forEach(id -> placeUsed(id, newLoot));
        for (String id : carry.played.details().removedLoot()) {
            temple.thing(id)
                    .filter(newLoot::contains)
                    .ifPresentOrElse(carry.used::add, () -> carry.removedLoot.add(id));
        }
    }

    private void placeUsed(String id, Set<Thing> newLoot) {
        Thing thing = successors.get(id);
        Place old = oldThings.get(id);
        if (old == null) {
            carry.inDoubt = true;
        } else if (thing == null && !old.holds().isEmpty()) {
            // An object that was deleted and placed again has a new id.
            carry.inDoubt |= newLoot.stream()
                    .anyMatch(loot -> SaveKeys.hash(loot.loot()).equals(old.holds())
                            || shifted(old.cell()).equals(Optional.of(loot.tile())));
            carry.removedLoot.add(id);
        } else if (thing != null && World.of(temple).logic().pickupOf(thing) >= 0) {
            carry.used.add(thing);
        }
    }

    private Optional<Position> shifted(String tile) {
        return SaveKeys.cell(tile)
                .flatMap(old -> Optional.ofNullable(shifts.get(old.floor())).map(shift -> shift.of(old)));
    }

    private static Position cell(Place place) {
        return SaveKeys.cell(place.cell()).orElseThrow();
    }
}
