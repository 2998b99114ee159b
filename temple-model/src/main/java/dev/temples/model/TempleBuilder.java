package dev.temples.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Collects a temple room by room.
 *
 * <pre>{@code
 * TempleBuilder crypt = Temple.builder("crypt");
 * crypt.room("1F", 0, 0, RoomType.ENTRANCE).side(Direction.EAST, Side.LOCKED);
 * crypt.room("1F", 0, 1, RoomType.LOOT).name("Pantry").contents(Loot.of(Item.MAP));
 * Temple temple = crypt.build();
 * }</pre>
 *
 * <p>If every floor's name tells its storey, as {@code B1} and {@code 2F} do, the floors are sorted by that. Otherwise
 * the first one mentioned is the lowest.
 */
public final class TempleBuilder {
    private final String id;
    private final Set<String> floorNames = new LinkedHashSet<>();
    private final Map<Position, RoomBuilder> rooms = new HashMap<>();
    private @Nullable String name;
    private @Nullable String description;
    private @Nullable String region;
    private @Nullable String theme;
    private @Nullable String element;
    private boolean generated;
    private boolean endsInMasterRoom;
    private Side defaultSide = Side.DOOR;
    private GameData properties = GameData.EMPTY;

    TempleBuilder(String id) {
        if (id.isBlank()) {
            throw new IllegalArgumentException("A temple needs an id");
        }
        this.id = id;
    }

    TempleBuilder(Temple temple) {
        this(temple.id());
        name = temple.name();
        description = temple.description().orElse(null);
        region = temple.region().orElse(null);
        theme = temple.theme().orElse(null);
        element = temple.element().orElse(null);
        generated = temple.generated();
        endsInMasterRoom = temple.endsInMasterRoom();
        properties = temple.properties();
        for (Floor floor : temple.floors()) {
            floorNames.add(floor.name());
        }
        for (Room room : temple.rooms()) {
            rooms.put(room.position(), new RoomBuilder(room));
        }
    }

    /** Sets the name that a player sees. */
    public TempleBuilder name(String value) {
        name = value;
        return this;
    }

    /** Sets the description. */
    public TempleBuilder description(String value) {
        description = value;
        return this;
    }

    /** Sets the region. */
    public TempleBuilder region(String value) {
        region = value;
        return this;
    }

    /** Sets the theme. */
    public TempleBuilder theme(String value) {
        theme = value;
        return this;
    }

    /** Sets the element. */
    public TempleBuilder element(String value) {
        element = value;
        return this;
    }

    /** Says whether a program laid the temple out. */
    public TempleBuilder generated(boolean value) {
        generated = value;
        return this;
    }

    /** Says whether the Master Room is the exit. */
    public TempleBuilder endsInMasterRoom(boolean value) {
        endsInMasterRoom = value;
        return this;
    }

    /** Sets what lies between two neighbours when neither names the side: a door, the default, or a wall. */
    public TempleBuilder defaultSide(Side value) {
        if (value != Side.DOOR && value != Side.WALL) {
            throw new IllegalArgumentException("The default side is a door or a wall, not " + value.keyword());
        }
        defaultSide = value;
        return this;
    }

    /** Sets the game's own data. */
    public TempleBuilder properties(GameData value) {
        properties = value;
        return this;
    }

    /** Mentions a floor, so that it has its place even without rooms. */
    public TempleBuilder floor(String floorName) {
        floorNames.add(floorName);
        return this;
    }

    /** Adds a room in a free cell, and returns it for describing. */
    public RoomBuilder room(String floor, int row, int col, RoomType type) {
        return room(new Position(floor, row, col), type);
    }

    /** Adds a room in a free cell, and returns it for describing. */
    public RoomBuilder room(Position position, RoomType type) {
        if (position.row() < 0 || position.col() < 0) {
            throw new IllegalArgumentException("Rows and columns count from 0: " + position);
        }
        RoomBuilder room = new RoomBuilder(position, type);
        if (rooms.putIfAbsent(position, room) != null) {
            throw new IllegalArgumentException("There is already a room at " + position);
        }
        floorNames.add(position.floor());
        return room;
    }

    /** The room already in this cell, for changing. */
    public RoomBuilder edit(Position position) {
        RoomBuilder room = rooms.get(position);
        if (room == null) {
            throw new NoSuchElementException("There is no room at " + position);
        }
        return room;
    }

    /** Empties a cell. */
    public TempleBuilder remove(Position position) {
        rooms.remove(position);
        return this;
    }

    /** The temple, with every side spelled out and every default target filled in. */
    public Temple build() {
        List<String> order = FloorOrder.bottomToTop(new ArrayList<>(floorNames));
        Map<String, List<Room>> byFloor = new HashMap<>();
        for (String floor : order) {
            byFloor.put(floor, new ArrayList<>());
        }
        List<RoomBuilder> rowByRow = new ArrayList<>(rooms.values());
        rowByRow.sort(RoomBuilder.ROW_BY_ROW);
        for (RoomBuilder builder : rowByRow) {
            Room room = builder.build(rooms, defaultSide, order);
            byFloor.getOrDefault(room.position().floor(), List.of()).add(room);
        }
        List<Floor> floors = new ArrayList<>();
        for (String floor : order) {
            floors.add(new Floor(floor, byFloor.getOrDefault(floor, List.of())));
        }
        return new Temple(
                new Temple.Header(
                        id,
                        name != null ? name : nameFrom(id),
                        Optional.ofNullable(description),
                        Optional.ofNullable(region),
                        Optional.ofNullable(theme),
                        Optional.ofNullable(element),
                        generated,
                        endsInMasterRoom,
                        properties),
                floors);
    }

    private static String nameFrom(String id) {
        StringBuilder words = new StringBuilder(id.replace('-', ' ').replace('_', ' '));
        for (int i = 0; i < words.length(); i++) {
            if (i == 0 || words.charAt(i - 1) == ' ') {
                words.setCharAt(i, Character.toTitleCase(words.charAt(i)));
            }
        }
        return words.toString().isBlank() ? id : words.toString().strip();
    }
}
