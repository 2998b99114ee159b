package dev.temples.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;

/** The one place where a map's steps, doors and warps become passages and locks. */
final class MapWiring {
    private final Map<String, Thing> things = new HashMap<>();
    private final Map<String, Lock> lockOfThing = new HashMap<>();
    private final TileIndex tiles;

    /** Adds to the wiring, which must have a room for each area. */
    MapWiring(TileMap map, TileIndex tiles, Wiring wiring) {
        this.tiles = tiles;
        for (Thing thing : map.things()) {
            if (things.put(thing.id(), thing) != null) {
                throw new IllegalStateException("Two things have the id " + thing.id());
            }
            if (!thing.isLoot() && thing.cost().isPresent()) {
                Position at = thing.tile();
                lockOfThing.put(thing.id(), wiring.newLock(thing.cost(), thing.price(), at, at, Optional.of(thing)));
            }
        }
        for (Step step : map.steps()) {
            boolean rides = step.fromTile().equals(step.toTile());
            wiring.exits(step.from()).add(rides ? ride(step.from(), step.to(), step.enters()) : passage(step));
        }
        Set<String> withOwnRides = new HashSet<>();
        for (Walking.Offset offset : map.walking().offsets()) {
            withOwnRides.add(offset.warp());
        }
        for (Thing thing : map.things()) {
            if (thing.kind() == Thing.Kind.WARP && !thing.automatic() && !withOwnRides.contains(thing.id())) {
                Position to = areaAt(thing.target().orElseThrow()).orElseThrow().room();
                for (Position room : thing.rooms()) {
                    wiring.exits(room).add(ride(room, to, List.of(thing.id())));
                }
            }
        }
    }

    Thing thing(String id) {
        Thing thing = things.get(id);
        if (thing == null) {
            throw new NoSuchElementException("There is no thing with the id " + id);
        }
        return thing;
    }

    Optional<Thing> find(String id) {
        return Optional.ofNullable(things.get(id));
    }

    Optional<Lock> lockOf(Thing thing) {
        return Optional.ofNullable(lockOfThing.get(thing.id()));
    }

    Optional<Area> areaAt(Position tile) {
        return tiles.areaAt(tile);
    }

    private Passage passage(Step step) {
        List<Thing> entered = new ArrayList<>();
        List<Lock> locks = new ArrayList<>();
        Condition condition = step.needs();
        for (String id : step.enters()) {
            Thing thing = thing(id);
            entered.add(thing);
            if (thing.kind() == Thing.Kind.DOOR) {
                condition = condition.and(bar(thing, locks));
            }
            addLanding(thing, entered);
        }
        return new Passage(
                step.from(),
                step.to(),
                Passage.Kind.STEP,
                Optional.of(step.direction()),
                locks,
                condition,
                entered,
                Optional.of(step),
                List.of());
    }

    /** The first id is that of the warp. */
    private Passage ride(Position from, Position to, List<String> ids) {
        List<Thing> entered = new ArrayList<>();
        for (String id : ids) {
            entered.add(thing(id));
        }
        Thing warp = entered.get(0);
        addLanding(warp, entered);
        List<Lock> locks = new ArrayList<>();
        Condition condition = bar(warp, locks);
        return new Passage(
                from, to, Passage.Kind.WARP, Optional.empty(), locks, condition, entered, Optional.empty(), List.of());
    }

    /** A checkpoint is landed at only by a restart. */
    private void addLanding(Thing thing, List<Thing> entered) {
        for (String id : thing.kind() == Thing.Kind.WARP ? thing.landing() : List.<String>of()) {
            entered.add(thing(id));
        }
    }

    /** Adds the thing's lock, and returns all else that bars it. */
    private Condition bar(Thing thing, List<Lock> locks) {
        Lock lock = lockOfThing.get(thing.id());
        if (lock != null) {
            locks.add(lock);
        }
        return thing.condition();
    }
}
