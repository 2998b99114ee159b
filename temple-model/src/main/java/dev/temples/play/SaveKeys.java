package dev.temples.play;

import dev.temples.model.Direction;
import dev.temples.model.Level;
import dev.temples.model.Lock;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.Tiles;
import dev.temples.play.RunDetails.OpenLock;
import dev.temples.play.RunDetails.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** What a save calls the rooms, loot, locks and things of one temple. Games store these, so they must never change. */
final class SaveKeys {
    /** The type of a map's place that is a whole level. */
    static final String LEVEL = "level";

    /** The type and identity of a map's place that is the start. */
    static final String START = "start";

    private static final String DROP = ":drop";

    private final List<Place> places;
    private final Map<String, Room> rooms = new HashMap<>();
    private final Map<String, Lock> locks = new HashMap<>();
    private final Map<Lock, String> lockKeys = new HashMap<>();
    private final Map<Lock, Passage> firstWays = new HashMap<>();

    SaveKeys(Temple temple) {
        places = List.copyOf(temple.map().map(SaveKeys::placesOfMap).orElseGet(() -> placesOfLayout(temple)));
        for (Lock lock : temple.locks()) {
            lock.thing().ifPresent(thing -> name(lock, thing.id()));
        }
        for (Room room : temple.rooms()) {
            rooms.put(room.position().toString(), room);
            for (Passage way : temple.exits(room.position())) {
                way.lock().filter(lock -> lock.thing().isEmpty()).ifPresent(lock -> {
                    name(lock, way.from() + ":" + side(way) + (way.kind() == Passage.Kind.PASSAGE ? lock.index() : ""));
                    firstWays.putIfAbsent(lock, way);
                });
            }
        }
    }

    private void name(Lock lock, String key) {
        locks.put(key, lock);
        lockKeys.putIfAbsent(lock, key);
    }

    private static List<Place> placesOfLayout(Temple temple) {
        List<Place> places = new ArrayList<>();
        for (Room room : temple.rooms()) {
            String type = room.type().keyword();
            String identity = room.id().or(room::name).or(room::token).orElse(type);
            places.add(new Place(room.position().toString(), identity, type, hash(room.loot())));
        }
        return places;
    }

    private static List<Place> placesOfMap(TileMap map) {
        List<Place> places = new ArrayList<>();
        map.levels().forEach(level -> places.add(place(level)));
        places.add(new Place(map.start().toString(), START, START, ""));
        for (Thing thing : map.things()) {
            places.add(new Place(thing.tile().toString(), thing.id(), type(thing), hash(thing.loot())));
        }
        return places;
    }

    static Place place(Level level) {
        Tiles bounds = level.bounds();
        Position corner = new Position(level.name(), bounds.row(), bounds.col());
        return new Place(corner.toString(), level.name(), LEVEL, bounds.cols() + "x" + bounds.rows());
    }

    /** A thing that is drawn as a tile has no identity but its position, which its type must tell. */
    static String type(Thing thing) {
        return thing.kind().keyword() + (thing.editorId().isEmpty() ? "-tile" : "");
    }

    static boolean isTile(Place place) {
        return place.type().endsWith("-tile");
    }

    static String hash(Loot loot) {
        return loot.isEmpty() ? "" : Fingerprint.of(loot);
    }

    /** A cell or tile as a save has it. Unlike in what people type, the spaces round a floor's name are part of it. */
    static Optional<Position> cell(String key) {
        int colon = key.lastIndexOf(':');
        return colon < 0
                ? Optional.empty()
                : Position.parse("floor" + key.substring(colon))
                        .map(cell -> new Position(key.substring(0, colon), cell.row(), cell.col()));
    }

    static String ofLoot(Room room) {
        return room.position() + (room.type().isFight() ? DROP : "");
    }

    static String cellOfLoot(String key) {
        return key.endsWith(DROP) ? key.substring(0, key.length() - DROP.length()) : key;
    }

    static String side(Passage way) {
        return way.direction().map(Direction::keyword).orElse(way.kind().keyword());
    }

    static String cost(Lock lock) {
        return lock.cost().map(Fingerprint::spelling).orElse("");
    }

    List<Place> places() {
        return places;
    }

    String ofLock(Lock lock) {
        return Objects.requireNonNull(lockKeys.get(lock));
    }

    OpenLock described(Lock lock) {
        Passage way = Objects.requireNonNull(firstWays.get(lock));
        return new OpenLock(way.from().toString(), way.to().toString(), side(way), cost(lock));
    }

    Optional<Position> room(String key) {
        return Optional.ofNullable(rooms.get(key)).map(Room::position);
    }

    Optional<Position> loot(String key) {
        return Optional.ofNullable(rooms.get(cellOfLoot(key)))
                .filter(room -> room.hasSomethingToTake() && ofLoot(room).equals(key))
                .map(Room::position);
    }

    Optional<Lock> lock(String key) {
        return Optional.ofNullable(locks.get(key));
    }
}
