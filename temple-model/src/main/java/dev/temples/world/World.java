package dev.temples.world;

import dev.temples.internal.Held;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A temple as places, ways and things. A way is a {@link Passage}. A layout's loot, levers, locks and goals are things
 * here, as a map's are. A thing is known by its id alone, so one from another edition of the temple finds this one's.
 */
public final class World {
    private final Temple temple;
    private final List<Place> places = new ArrayList<>();
    private final Map<Position, Place> placeAt = new HashMap<>();
    private final List<Thing> things = new ArrayList<>();
    private final Map<String, Thing> thingWithId = new HashMap<>();
    /** By the number of their lock. */
    private final List<Thing> doors = new ArrayList<>();

    private final Map<String, Lock> lockOfThing = new HashMap<>();
    private volatile @Nullable TempleGraph logic;

    private World(Temple temple) {
        this.temple = temple;
        Map<Position, List<Thing>> usedFrom = new HashMap<>();
        Map<Position, List<Thing>> arrivals = new HashMap<>();
        Map<Lock, List<Passage>> barred = new HashMap<>();
        for (Room room : temple.rooms()) {
            for (Thing thing : RoomThings.of(room, temple.exitType())) {
                things.add(thing);
                if (thing.automatic()) {
                    add(arrivals, room.position(), thing);
                }
            }
            for (Passage way : temple.exits(room.position())) {
                for (Lock lock : way.locks()) {
                    add(barred, lock, way);
                }
            }
        }
        things.addAll(temple.things());
        for (Lock lock : temple.locks()) {
            if (lock.thing().isEmpty()) {
                things.add(RoomThings.door(lock, barred.getOrDefault(lock, List.of())));
            }
            doors.add(lock.thing().orElse(things.get(things.size() - 1)));
            lockOfThing.put(doors.get(lock.index()).id(), lock);
        }
        for (Thing thing : things) {
            thingWithId.put(thing.id(), thing);
            for (Position room : thing.automatic() ? List.<Position>of() : thing.rooms()) {
                add(usedFrom, room, thing);
            }
        }
        for (Room room : temple.rooms()) {
            Position at = room.position();
            Place place = new Place(
                    places.size(),
                    room,
                    temple.exits(at),
                    usedFrom.getOrDefault(at, List.of()),
                    arrivals.getOrDefault(at, List.of()));
            places.add(place);
            placeAt.put(at, place);
        }
    }

    private static <K, V> void add(Map<K, List<V>> lists, K key, V value) {
        lists.computeIfAbsent(key, absent -> new ArrayList<>(2)).add(value);
    }

    /** A temple's world, which is worked out once. */
    public static World of(Temple temple) {
        return Held.by(temple, World.class, World::new);
    }

    public Temple temple() {
        return temple;
    }

    /** In the order of {@link Temple#rooms}. */
    public List<Place> places() {
        return Collections.unmodifiableList(places);
    }

    /** The place that this position names, which must be one. */
    public Place place(Position position) {
        Place place = placeAt.get(position);
        if (place == null) {
            throw new NoSuchElementException(temple.id() + " has no room at " + position);
        }
        return place;
    }

    /** The number of the place that this position names; -1 if it names none. */
    public int number(Position position) {
        Place place = placeAt.get(position);
        return place == null ? -1 : place.number();
    }

    public List<Thing> things() {
        return Collections.unmodifiableList(things);
    }

    public Optional<Thing> thing(String id) {
        return Optional.ofNullable(thingWithId.get(id));
    }

    /** The loot that a layout's room holds as its own, to be taken with no thing named. */
    public Optional<Thing> lootOf(Room room) {
        return room.hasSomethingToTake() ? thing(RoomThings.lootId(room)) : Optional.empty();
    }

    /** The door or warp that has this lock. */
    public Thing thingOf(Lock lock) {
        return doors.get(lock.index());
    }

    /** The lock of a door or a warp. Loot is paid for as it is taken, and has none. */
    public Optional<Lock> lockOf(Thing thing) {
        return Optional.ofNullable(lockOfThing.get(thing.id()));
    }

    /** The automatic things that act when the hero takes this way, in order. */
    public List<Thing> acting(Passage way) {
        return acting(way.things(), way.to());
    }

    /** The automatic things that act as a play begins, in order. The temple must have exactly one entrance. */
    public List<Thing> actingAtStart() {
        List<Thing> entered = new ArrayList<>();
        temple.map()
                .ifPresent(map ->
                        map.startEnters().forEach(id -> entered.add(thing(id).orElseThrow())));
        return acting(entered, temple.entrance().orElseThrow().position());
    }

    private List<Thing> acting(List<Thing> entered, Position arrival) {
        if (entered.isEmpty()) {
            return place(arrival).arrival();
        }
        List<Thing> acting = new ArrayList<>(entered);
        acting.removeIf(thing -> !thing.automatic());
        acting.addAll(place(arrival).arrival());
        return acting;
    }

    /**
     * The graph that the solver and the hero play on.
     *
     * @throws IllegalArgumentException unless the temple has exactly one entrance
     */
    public TempleGraph logic() {
        TempleGraph lowered = logic;
        if (lowered == null) {
            if (temple.entrance().isEmpty()) {
                throw new IllegalArgumentException(temple.id() + " does not have exactly one entrance");
            }
            lowered = new TempleGraph(this);
            logic = lowered;
        }
        return lowered;
    }
}
