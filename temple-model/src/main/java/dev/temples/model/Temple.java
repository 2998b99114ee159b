package dev.temples.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A finished temple: floors of rooms, and the passages between them. It is immutable, and need not be sound. */
public final class Temple {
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
    private final Map<Position, Room> byPosition = new LinkedHashMap<>();
    private final List<Room> rooms;
    private final Wiring wiring;
    private final List<Lock> locks;
    private final RoomType exitType;

    Temple(Header header, List<Floor> floors) {
        this.header = header;
        this.floors = List.copyOf(floors);
        boolean hasGate = false;
        for (Floor floor : floors) {
            for (Room room : floor.rooms()) {
                byPosition.put(room.position(), room);
                hasGate |= room.type() == RoomType.GATE;
            }
        }
        rooms = List.copyOf(byPosition.values());
        wiring = new Wiring(byPosition);
        locks = wiring.locks();
        exitType = header.endsInMasterRoom() ? RoomType.MASTER : hasGate ? RoomType.GATE : RoomType.ENTRANCE;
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
        return count;
    }

    /** The room in this cell, if there is one. */
    public Optional<Room> roomAt(Position position) {
        return Optional.ofNullable(byPosition.get(position));
    }

    /**
     * The room in this cell.
     *
     * @throws NoSuchElementException if there is none
     */
    public Room room(Position position) {
        Room room = byPosition.get(position);
        if (room == null) {
            throw new NoSuchElementException(id() + " has no room at " + position);
        }
        return room;
    }

    /** Where the hero starts; empty unless there is exactly one entrance room. */
    public Optional<Room> entrance() {
        List<Room> entrances = rooms(RoomType.ENTRANCE);
        return entrances.size() == 1 ? Optional.of(entrances.get(0)) : Optional.empty();
    }

    /** The type of room in which a run is won: the Master Room, a gate or the entrance. */
    public RoomType exitType() {
        return exitType;
    }

    /** The ways out of this cell: its doors from north to west, then its link. A pit has only its fall. */
    public List<Passage> exits(Position position) {
        return wiring.exits(position);
    }

    /** Every small lock and cracked wall that has an effect. */
    public List<Lock> locks() {
        return locks;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Temple that && header.equals(that.header) && floors.equals(that.floors));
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
