package dev.temples.model;

import dev.temples.internal.Spaces;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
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
    private static final Comparator<Room> ROW_BY_ROW =
            (a, b) -> a.position().row() != b.position().row()
                    ? Integer.compare(a.position().row(), b.position().row())
                    : Integer.compare(a.position().col(), b.position().col());

    private final String id;
    private final Set<String> floorNames = new LinkedHashSet<>();
    private final Map<Position, RoomBuilder> rooms = new LinkedHashMap<>();
    private final List<Switch> switches = new ArrayList<>();
    private final Set<Item> spent = new LinkedHashSet<>();
    private final Map<Item, Holding> holdings = new HashMap<>();
    private final List<Amount> brings = new ArrayList<>();
    private final List<Amount> mayBring = new ArrayList<>();
    private final List<Dungeon> dungeons = new ArrayList<>();
    private final List<Connection> connections = new ArrayList<>();
    private boolean restart;
    private boolean restartsInPlace;
    private boolean endless;
    private List<String> resets = List.of();
    private @Nullable TileMap map;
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
        if (Spaces.isBlank(id)) {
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
        mechanics(temple.mechanics());
        if (temple.map().isPresent()) {
            map = temple.map().get();
            return;
        }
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

    /** Declares a switch, which starts in the first of its states. */
    public TempleBuilder addSwitch(String switchName, String... states) {
        switches.add(new Switch(switchName, List.of(states)));
        return this;
    }

    /** Declares an item that is used up, as small keys and Bombs are anyway. */
    public TempleBuilder spent(Item item) {
        if (!item.isSpent()) {
            spent.add(item);
        }
        return this;
    }

    /** Declares a spent item, the small key and the Bomb among them, with its max and whether it can be wasted. */
    public TempleBuilder spent(Holding holding) {
        holdings.put(holding.item(), holding);
        return spent(holding.item());
    }

    /** Adds one item that the hero starts with. */
    public TempleBuilder brings(Item item) {
        return brings(Amount.one(item));
    }

    /** Adds so many of an item that the hero starts with. */
    public TempleBuilder brings(Amount amount) {
        brings.add(amount);
        return this;
    }

    /** Adds one item that the hero may or may not start with. */
    public TempleBuilder mayBring(Item item) {
        return mayBring(Amount.one(item));
    }

    /** Lets the hero start with any number of an item, up to so many. */
    public TempleBuilder mayBring(Amount amount) {
        mayBring.add(amount);
        return this;
    }

    /**
     * Lets the hero restart anywhere, which puts these switches back to their first state. It leads to the {@code
     * restartAt} of the dungeon that they are in, else to their checkpoint, else to the entrance.
     */
    public TempleBuilder restart(String... resetSwitches) {
        restart = true;
        restartsInPlace = false;
        resets = List.of(resetSwitches);
        return this;
    }

    /** As {@link #restart}, but the hero stays where they are, as in a game that is loaded where it was saved. */
    public TempleBuilder restartInPlace(String... resetSwitches) {
        restart(resetSwitches);
        restartsInPlace = true;
        return this;
    }

    /** Says whether play goes on after a win. With no goal, the entrance is then the place that must stay in reach. */
    public TempleBuilder endless(boolean value) {
        endless = value;
        return this;
    }

    /** Makes some floors a dungeon. */
    public TempleBuilder dungeon(Dungeon dungeon) {
        dungeons.add(dungeon);
        return this;
    }

    /** Adds a way between any two rooms. */
    public TempleBuilder connect(Connection connection) {
        connections.add(connection);
        return this;
    }

    /** Replaces all that the temple declares beyond its rooms. */
    public TempleBuilder mechanics(Mechanics value) {
        switches.clear();
        switches.addAll(value.switches());
        spent.clear();
        for (Item item : value.spent()) {
            spent(item);
        }
        brings.clear();
        brings.addAll(Amount.of(value.brings()));
        mayBring.clear();
        mayBring.addAll(Amount.of(value.mayBring()));
        connections.clear();
        connections.addAll(value.connections());
        holdings.clear();
        for (Holding holding : value.holdings()) {
            spent(holding);
        }
        dungeons.clear();
        dungeons.addAll(value.dungeons());
        restartsInPlace = value.restartsInPlace();
        endless = value.endless();
        restart = value.restart();
        resets = value.resets();
        return this;
    }

    /** Makes the temple an editor's map, with a floor for each level and a room for each area, and no other rooms. */
    public TempleBuilder map(TileMap value) {
        map = value;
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

    /**
     * The temple, with every side spelled out and every default target filled in.
     *
     * @throws IllegalStateException if its mechanics have no meaning, such as a lever for an undeclared switch
     */
    public Temple build() {
        if (map == null) {
            return build(rooms, FloorOrder.bottomToTop(new ArrayList<>(floorNames)), defaultSide, null);
        }
        if (!rooms.isEmpty()) {
            throw new IllegalStateException(id + " has both a map and rooms of its own");
        }
        TileIndex tiles = new TileIndex(map);
        Position start = tiles.areaAt(map.start()).orElseThrow().room();
        Map<Position, RoomBuilder> areas = new LinkedHashMap<>();
        for (Area area : map.areas()) {
            RoomType type = area.room().equals(start) ? RoomType.ENTRANCE : RoomType.EMPTY;
            areas.put(area.room(), new RoomBuilder(area.room(), type));
        }
        Set<String> levels = new LinkedHashSet<>();
        for (Level level : map.levels()) {
            levels.add(level.name());
        }
        return build(areas, new ArrayList<>(levels), Side.WALL, tiles);
    }

    private Temple build(
            Map<Position, RoomBuilder> cells, List<String> order, Side unnamed, @Nullable TileIndex tiles) {
        Map<String, List<Room>> byFloor = new HashMap<>();
        for (String floor : order) {
            byFloor.put(floor, new ArrayList<>());
        }
        for (RoomBuilder builder : cells.values()) {
            Room room = builder.build(cells, unnamed, order);
            byFloor.getOrDefault(room.position().floor(), List.of()).add(room);
        }
        List<Floor> floors = new ArrayList<>();
        for (String floor : order) {
            List<Room> rowByRow = Objects.requireNonNull(byFloor.get(floor));
            rowByRow.sort(ROW_BY_ROW);
            floors.add(new Floor(floor, rowByRow));
        }
        Temple temple = new Temple(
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
                floors,
                declared(),
                map,
                tiles);
        new MechanicsCheck(temple).run();
        new GameCheck(temple).run();
        return temple;
    }

    private Mechanics declared() {
        // In the order of the spent items, so that the order of the calls does not matter.
        List<Holding> held = new ArrayList<>();
        List<Item> all = new ArrayList<>(List.of(Item.SMALL_KEY, Item.BOMB));
        all.addAll(spent);
        for (Item item : all) {
            Holding holding = holdings.get(item);
            if (holding != null && (holding.max().isPresent() || holding.wastable())) {
                held.add(holding);
            }
        }
        return new Mechanics(
                switches,
                new ArrayList<>(spent),
                Amount.items(brings),
                Amount.items(mayBring),
                restart,
                resets,
                connections,
                held,
                dungeons,
                restartsInPlace,
                endless);
    }

    private static String nameFrom(String id) {
        StringBuilder words = new StringBuilder(id.replace('-', ' ').replace('_', ' '));
        for (int i = 0; i < words.length(); i++) {
            if (i == 0 || words.charAt(i - 1) == ' ') {
                words.setCharAt(i, Character.toTitleCase(words.charAt(i)));
            }
        }
        String name = Spaces.strip(words.toString());
        return name.isEmpty() ? id : name;
    }
}
