package dev.temples.world;

import dev.temples.internal.Held;
import dev.temples.internal.Holder;
import dev.temples.model.Amount;
import dev.temples.model.Area;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.Dungeon;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Mechanic;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A temple as places, ways and things. A way is a {@link Passage}. A layout's loot, levers, locks and goals are things
 * here, as a map's are. A thing is known by its id alone, so one from another edition of the temple finds this one's.
 */
public final class World extends Holder {
    private final Temple temple;
    private final List<Place> places = new ArrayList<>();
    private final Map<Position, Place> placeAt;
    private final List<Thing> things = new ArrayList<>();
    private final Map<String, Thing> thingWithId;

    /** By the number of their lock. */
    private final List<Thing> doors = new ArrayList<>();

    private final Map<String, Lock> lockOfThing;

    private volatile @Nullable TempleGraph logic;

    private World(Temple temple) {
        this.temple = temple;
        placeAt = new HashMap<>(2 * temple.rooms().size());
        thingWithId = new HashMap<>(2 * temple.rooms().size());
        lockOfThing = new HashMap<>(2 * temple.locks().size());
        for (Room room : temple.rooms()) {
            List<Thing> held = RoomThings.of(room, temple.exitType());
            Place place =
                    new Place(places.size(), room, temple.exits(room.position()), new ArrayList<>(), new ArrayList<>());
            places.add(place);
            placeAt.put(room.position(), place);
            for (Thing thing : held) {
                add(thing);
                if (thing.automatic()) {
                    place.arrival().add(thing);
                }
            }
        }
        for (Thing thing : temple.things()) {
            add(thing);
        }
        if (temple.mechanics().endless()
                && temple.entrance().isPresent()
                && !temple.mechanicsInUse().contains(Mechanic.GOAL)) {
            add(RoomThings.home(temple.entrance().get()));
        }
        for (Lock lock : temple.locks()) {
            Thing door = lock.thing().isPresent() ? lock.thing().get() : add(RoomThings.door(lock, barredBy(lock)));
            doors.add(door);
            lockOfThing.put(door.id(), lock);
        }
    }

    private Thing add(Thing thing) {
        things.add(thing);
        thingWithId.put(thing.id(), thing);
        if (!thing.automatic()) {
            for (Position room : thing.rooms()) {
                place(room).things().add(thing);
            }
        }
        return thing;
    }

    /** The ways that a layout's lock bars, in the order of their places. */
    private List<Passage> barredBy(Lock lock) {
        int near = number(lock.near());
        int far = number(lock.far());
        List<Passage> barred = new ArrayList<>(2);
        for (int end : near == far ? new int[] {near} : new int[] {Math.min(near, far), Math.max(near, far)}) {
            for (Passage way : places.get(end).ways()) {
                if (!way.locks().isEmpty() && way.locks().get(0).index() == lock.index()) {
                    barred.add(way);
                }
            }
        }
        return barred;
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

    /** The loot that one of this layout's rooms holds as its own, to be taken with no thing named. */
    public Optional<Thing> lootOf(Room room) {
        if (room.hasSomethingToTake()) {
            Place place = place(room.position());
            for (Thing thing : room.mechanics().automatic() ? place.arrival() : place.things()) {
                if (thing.isLoot()) {
                    return Optional.of(thing);
                }
            }
        }
        return Optional.empty();
    }

    /** The way out of a cell by one of its sides. */
    public Optional<Passage> door(Position cell, Direction side) {
        for (Passage way : temple.exits(cell)) {
            if (way.direction().orElse(null) == side) {
                return Optional.of(way);
            }
        }
        return Optional.empty();
    }

    /** A way's place among the temple's connections; -1 if it is none. A room's ways end with those, in their order. */
    public int connectionOf(Passage way) {
        List<Passage> exits = temple.exits(way.from());
        int later = exits.size() - 1 - exits.indexOf(way);
        List<Connection> connections = temple.mechanics().connections();
        for (int i = connections.size() - 1; i >= 0 && way.kind() == Passage.Kind.PASSAGE; i--) {
            Connection connection = connections.get(i);
            later -= connection.from().equals(way.from()) ? 1 : 0;
            later -= connection.bothWays() && connection.to().equals(way.from()) ? 1 : 0;
            if (later < 0) {
                return i;
            }
        }
        return -1;
    }

    /** For each place, the numbers of those to which its usable ways lead. */
    public int[][] successors(Predicate<Passage> usable) {
        int[][] successors = new int[places.size()][];
        for (Place place : places) {
            int[] ends = new int[place.ways().size()];
            int count = 0;
            for (Passage way : place.ways()) {
                if (usable.test(way)) {
                    ends[count++] = number(way.to());
                }
            }
            successors[place.number()] = Arrays.copyOf(ends, count);
        }
        return successors;
    }

    /** Whether this is one of the temple's locks, and not another temple's. */
    public boolean has(Lock lock) {
        return lock.index() >= 0
                && lock.index() < temple.locks().size()
                && temple.locks().get(lock.index()).equals(lock);
    }

    /** The door or warp that has this lock. */
    public Thing thingOf(Lock lock) {
        return doors.get(lock.index());
    }

    /** The lock of a door or a warp. Loot is paid for as it is taken, and has none. */
    public Optional<Lock> lockOf(Thing thing) {
        return Optional.ofNullable(lockOfThing.get(thing.id()));
    }

    /** All that loot hands out, with its gold if the temple spends that. */
    public List<Item> itemsOf(Thing loot) {
        if (loot.loot().gold() == 0 || !temple.spends(Item.GOLD)) {
            return loot.loot().items();
        }
        List<Amount> amounts = new ArrayList<>(loot.loot().amounts());
        amounts.add(new Amount(Item.GOLD, loot.loot().gold()));
        return Amount.items(amounts);
    }

    /** The things that act when the hero takes this way, in order: the automatic ones, and a warp that is ridden. */
    public List<Thing> acting(Passage way) {
        return acting(way.things(), place(way.to()));
    }

    /** Where a play begins. The temple must have exactly one entrance. */
    public Landing start() {
        TileMap map = temple.map().orElse(null);
        return map == null
                ? landing(temple.entrance().orElseThrow().position(), List.of())
                : landing(map.start(), map.startEnters());
    }

    /** Where a restart leads when this is the hero's checkpoint. */
    public Landing landingAt(Thing checkpoint) {
        return landing(checkpoint.target().orElse(checkpoint.tile()), checkpoint.landing());
    }

    /** Where a restart leads from within a dungeon, if it has a place for that. */
    public Optional<Landing> restartOf(Dungeon dungeon) {
        return dungeon.restartAt().map(position -> landing(position, dungeon.restartEnters()));
    }

    private Landing landing(Position position, List<String> enters) {
        Optional<Area> area = temple.areaAt(position);
        Position room = area.isPresent() ? area.get().room() : position;
        List<Thing> entered = new ArrayList<>();
        for (String id : enters) {
            entered.add(thing(id).orElseThrow());
        }
        return new Landing(place(room), position, acting(entered, place(room)));
    }

    private static List<Thing> acting(List<Thing> entered, Place to) {
        if (entered.isEmpty()) {
            return to.arrival();
        }
        List<Thing> acting = new ArrayList<>();
        for (Thing thing : entered) {
            if (thing.automatic() || thing.kind() == Thing.Kind.WARP) {
                acting.add(thing);
            }
        }
        acting.addAll(to.arrival());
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
