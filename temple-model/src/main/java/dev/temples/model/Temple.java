package dev.temples.model;

import dev.temples.internal.Holder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A finished temple: floors of rooms, and the passages between them. It is immutable, and need not be sound. */
public final class Temple extends Holder {
    /** All that a temple is besides its floors. */
    record Header(
            String id,
            String name,
            Optional<String> description,
            Optional<String> region,
            Optional<String> theme,
            Optional<String> element,
            boolean generated,
            boolean endsInMasterRoom,
            GameData properties) {}

    private final Header header;
    private final List<Floor> floors;
    private final List<Room> rooms;
    private final Mechanics mechanics;
    private final Map<String, Optional<Dungeon>> dungeonOfFloor = new HashMap<>();
    private final Optional<TileMap> map;
    private final @Nullable MapWiring things;
    private final Wiring wiring;
    private final List<Lock> locks;
    private final RoomType exitType;
    private final Optional<Room> entrance;

    Temple(Header header, List<Floor> floors, Mechanics mechanics, @Nullable TileMap map, @Nullable TileIndex tiles) {
        this.header = header;
        this.floors = List.copyOf(floors);
        this.mechanics = mechanics;
        this.map = Optional.ofNullable(map);

        for (Dungeon dungeon : mechanics.dungeons()) {
            for (String floor : dungeon.floors()) {
                dungeonOfFloor.put(floor, Optional.of(dungeon));
            }
        }
        List<Room> all = new ArrayList<>();
        for (Floor floor : floors) {
            all.addAll(floor.rooms());
        }
        rooms = List.copyOf(all);
        List<Room> entrances = rooms(RoomType.ENTRANCE);
        entrance = entrances.size() == 1 ? Optional.of(entrances.get(0)) : Optional.empty();
        if (map != null || mechanics.endless() || !rooms(RoomType.GOAL).isEmpty()) {
            exitType = RoomType.GOAL;
        } else if (header.endsInMasterRoom()) {
            exitType = RoomType.MASTER;
        } else {
            exitType = rooms(RoomType.GATE).isEmpty() ? RoomType.ENTRANCE : RoomType.GATE;
        }
        wiring = new Wiring(rooms, mechanics.connections(), !hasGoal());
        things = map == null || tiles == null ? null : new MapWiring(map, tiles, wiring);
        locks = wiring.finish();
    }

    /** Starts a temple with this id. */
    public static TempleBuilder builder(String id) {
        return new TempleBuilder(id);
    }

    /** Starts a changed copy of this temple. */
    public TempleBuilder toBuilder() {
        return new TempleBuilder(this);
    }

    /** The identifier that files, reports and saves use. */
    public String id() {
        return header.id();
    }

    /** The name that a player sees; made from the id when the author gave none. */
    public String name() {
        return header.name();
    }

    /** The author's description. */
    public Optional<String> description() {
        return header.description();
    }

    /** Where in the game's world it stands. */
    public Optional<String> region() {
        return header.region();
    }

    /** What its chores are about. */
    public Optional<String> theme() {
        return header.theme();
    }

    /** Its element. */
    public Optional<String> element() {
        return header.element();
    }

    /** Whether a program laid it out. */
    public boolean generated() {
        return header.generated();
    }

    /** Whether the game warps the hero out, so that the Master Room is the exit. */
    public boolean endsInMasterRoom() {
        return header.endsInMasterRoom();
    }

    /** The game's own data. */
    public GameData properties() {
        return header.properties();
    }

    /** The floors, bottom to top. */
    public List<Floor> floors() {
        return floors;
    }

    /** Every room, floor by floor and row by row. */
    public List<Room> rooms() {
        return rooms;
    }

    /** The rooms of one type. */
    public List<Room> rooms(RoomType type) {
        List<Room> found = new ArrayList<>();
        for (Room room : rooms) {
            if (room.type() == type) {
                found.add(room);
            }
        }
        return List.copyOf(found);
    }

    /** The rooms that hand out this item. */
    public List<Room> roomsWith(Item item) {
        List<Room> found = new ArrayList<>();
        for (Room room : rooms) {
            if (room.loot().items().contains(item)) {
                found.add(room);
            }
        }
        return List.copyOf(found);
    }

    /** How many of this item the temple hands out, shops aside. */
    public int count(Item item) {
        int count = 0;
        for (Room room : rooms) {
            count += room.loot().count(item);
        }
        for (Thing thing : things()) {
            count += thing.loot().count(item);
        }
        return count;
    }

    /** The room in this cell, if there is one. */
    public Optional<Room> roomAt(Position position) {
        return Optional.ofNullable(wiring.room(position));
    }

    /**
     * The room in this cell.
     *
     * @throws NoSuchElementException if there is none
     */
    public Room room(Position position) {
        Room room = wiring.room(position);
        if (room == null) {
            throw new NoSuchElementException(id() + " has no room at " + position);
        }
        return room;
    }

    /** The token that stands for a cell's room in its file's grid. Temples that differ only in tokens are equal. */
    public Optional<String> token(Position position) {
        Room room = wiring.room(position);
        return room == null ? Optional.empty() : room.token();
    }

    /** Where the hero starts; empty unless there is exactly one entrance room. */
    public Optional<Room> entrance() {
        return entrance;
    }

    /** The type of room in which a run is won: a goal, the Master Room, a gate or the entrance. */
    public RoomType exitType() {
        return exitType;
    }

    /** The ways out of this cell: its doors from north to west, then its link and its connections. A pit has only its fall. */
    public List<Passage> exits(Position position) {
        return wiring.exits(position);
    }

    /** Every lock, cracked wall and shortcut on a passage that has an effect. */
    public List<Lock> locks() {
        return locks;
    }

    /** All that it declares beyond its rooms. */
    public Mechanics mechanics() {
        return mechanics;
    }

    /** The dungeon that a cell or tile is in; empty for the outside. */
    public Optional<Dungeon> dungeonAt(Position position) {
        return dungeonOfFloor.getOrDefault(position.floor(), Optional.empty());
    }

    /** What it uses beyond small keys, Bombs and single kept items. */
    public Set<Mechanic> mechanicsInUse() {
        return Mechanic.usedBy(this);
    }

    /** Whether using the item uses it up. */
    public boolean spends(Item item) {
        return item.isSpent() || mechanics.spent().contains(item);
    }

    /** Whether it is won at a goal, or is endless, in place of the boss, the Master Room and the exit. */
    public boolean hasGoal() {
        return exitType == RoomType.GOAL;
    }

    /** The editor's map that it was read from. */
    public Optional<TileMap> map() {
        return map;
    }

    /** The doors, loot, switches, warps and goals of its map. A layout has none. */
    public List<Thing> things() {
        return map.isPresent() ? map.get().things() : List.of();
    }

    /** The thing of its map with this id. */
    public Optional<Thing> thing(String id) {
        return things == null ? Optional.empty() : things.find(id);
    }

    /** The lock that a door or warp of its map has, if opening that spends an item. */
    public Optional<Lock> lockOf(Thing thing) {
        return things == null ? Optional.empty() : things.lockOf(thing);
    }

    /** The area of its map that a tile is in; empty for a wall. */
    public Optional<Area> areaAt(Position tile) {
        return things == null ? Optional.empty() : things.areaAt(tile);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Temple that
                        && header.equals(that.header)
                        && floors.equals(that.floors)
                        && mechanics.equals(that.mechanics)
                        && map.equals(that.map));
    }

    @Override
    public int hashCode() {
        return id().hashCode() * 31 + rooms.size();
    }

    @Override
    public String toString() {
        return "Temple " + id() + " (" + rooms.size() + " rooms)";
    }
}
