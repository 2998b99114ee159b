package dev.temples.model;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Describes one room of a {@link TempleBuilder}. {@link Room} says what each value means. */
public final class RoomBuilder {
    static final Comparator<RoomBuilder> ROW_BY_ROW = (a, b) -> a.position.row() != b.position.row()
            ? Integer.compare(a.position.row(), b.position.row())
            : Integer.compare(a.position.col(), b.position.col());

    private final Position position;
    private final Map<Direction, Side> sides = new EnumMap<>(Direction.class);
    private final Map<Direction, Item> needs = new EnumMap<>(Direction.class);
    private RoomType type;
    private @Nullable String id;
    private @Nullable String name;
    private Loot contents = Loot.NONE;
    private Loot drops = Loot.NONE;
    private @Nullable String keyId;
    private @Nullable Boolean sealed;
    private @Nullable String questId;
    private List<String> questIds = List.of();
    private @Nullable Chore chore;
    private @Nullable String targetFloor;
    private @Nullable Position targetCell;
    private StairsLock stairsLock = StairsLock.NONE;
    private GameData properties = GameData.EMPTY;

    RoomBuilder(Position position, RoomType type) {
        this.position = position;
        this.type = type;
    }

    RoomBuilder(Room room) {
        this(room.position(), room.type());
        sides.putAll(room.sides());
        needs.putAll(room.needs());
        id = room.id().orElse(null);
        name = room.name().orElse(null);
        contents = room.contents();
        drops = room.drops();
        keyId = room.keyId().orElse(null);
        sealed = room.sealed() == type.sealsByDefault() ? null : room.sealed();
        questId = room.questId().orElse(null);
        questIds = room.questIds();
        chore = room.chore().orElse(null);
        targetCell = room.target().orElse(null);
        targetFloor = targetCell == null ? null : targetCell.floor();
        stairsLock = room.stairsLock();
        properties = room.properties();
    }

    /** Changes what the room is for. */
    public RoomBuilder type(RoomType value) {
        type = value;
        return this;
    }

    /** Sets the author's identifier. */
    public RoomBuilder id(String value) {
        id = value;
        return this;
    }

    /** Sets the name that a player sees. */
    public RoomBuilder name(String value) {
        name = value;
        return this;
    }

    /** Names one side. A side left out agrees with a wall or cracked wall at its other end, and is otherwise a door. */
    public RoomBuilder side(Direction direction, Side side) {
        sides.put(direction, side);
        return this;
    }

    /** Names all four sides. */
    public RoomBuilder sides(Side north, Side east, Side south, Side west) {
        return side(Direction.NORTH, north)
                .side(Direction.EAST, east)
                .side(Direction.SOUTH, south)
                .side(Direction.WEST, west);
    }

    /** Makes leaving through a side need a kept item. */
    public RoomBuilder needs(Direction direction, Item item) {
        if (item.isSpent()) {
            throw new IllegalArgumentException("A side can need only a kept item, not a " + item.title());
        }
        needs.put(direction, item);
        return this;
    }

    /** Fills a loot room's chest. */
    public RoomBuilder contents(Loot value) {
        contents = value;
        return this;
    }

    /** Sets what a fight room's beast drops. */
    public RoomBuilder drops(Loot value) {
        drops = value;
        return this;
    }

    /** Says which key a key room holds: {@code master} is the Boss Key, anything else a small key. */
    public RoomBuilder keyId(String value) {
        keyId = value;
        return this;
    }

    /** Says whether the room seals on entry. By default only boss and miniboss rooms do. */
    public RoomBuilder sealed(boolean value) {
        sealed = value;
        return this;
    }

    /** Gives the room one quest. */
    public RoomBuilder questId(String value) {
        questId = value;
        return this;
    }

    /** Gives the room a list of quests. */
    public RoomBuilder questIds(List<String> values) {
        questIds = List.copyOf(values);
        return this;
    }

    /** Takes away the room's quest or list of quests. */
    public RoomBuilder noQuests() {
        questId = null;
        questIds = List.of();
        return this;
    }

    /** Sets the template for the room's quest. */
    public RoomBuilder chore(Chore value) {
        chore = value;
        return this;
    }

    /** Says where the stairs, pit or teleport lead. */
    public RoomBuilder target(String floor, int row, int col) {
        return targetFloor(floor).targetCell(row, col);
    }

    /** Says where the stairs, pit or teleport lead. */
    public RoomBuilder target(Position value) {
        return target(value.floor(), value.row(), value.col());
    }

    /** Names the target's floor. The default is one up or down, or a teleport's own floor. */
    public RoomBuilder targetFloor(String floor) {
        targetFloor = floor;
        return this;
    }

    /** Names the target's cell. The default is the room's own; a teleport has no default. */
    public RoomBuilder targetCell(int row, int col) {
        targetCell = new Position(position.floor(), row, col);
        return this;
    }

    /** Locks the stairs against leaving from this end. */
    public RoomBuilder stairsLock(StairsLock value) {
        stairsLock = value;
        return this;
    }

    /** Sets the game's own data. */
    public RoomBuilder properties(GameData value) {
        properties = value;
        return this;
    }

    Room build(Map<Position, RoomBuilder> rooms, Side defaultSide, List<String> floors) {
        if (stairsLock != StairsLock.NONE && !type.isStairs()) {
            throw new IllegalStateException(
                    "Only stairs take a stairs lock, and " + position + " is " + type.keyword());
        }
        Map<Direction, Side> allSides = new EnumMap<>(sides);
        if (allSides.size() < 4) {
            for (Direction direction : Direction.values()) {
                allSides.putIfAbsent(
                        direction, impliedSide(direction, rooms.get(position.step(direction)), defaultSide));
            }
        }
        return new Room(
                position,
                type,
                Optional.ofNullable(id),
                Optional.ofNullable(name),
                allSides,
                needs,
                contents,
                drops,
                Optional.ofNullable(keyId),
                sealed != null ? sealed : type.sealsByDefault(),
                Optional.ofNullable(questId),
                questIds,
                Optional.ofNullable(chore),
                resolveTarget(floors),
                stairsLock,
                properties);
    }

    private Side impliedSide(Direction direction, @Nullable RoomBuilder neighbour, Side defaultSide) {
        if (neighbour == null) {
            return Side.WALL;
        }
        Side far = neighbour.sides.get(direction.opposite());
        if (far == Side.WALL || far == Side.BOMBABLE) {
            return far;
        }
        boolean named =
                far != null || needs.containsKey(direction) || neighbour.needs.containsKey(direction.opposite());
        return named ? Side.DOOR : defaultSide;
    }

    private Optional<Position> resolveTarget(List<String> floors) {
        if (!type.isLink() || (type == RoomType.TELEPORT && targetCell == null)) {
            return Optional.empty();
        }
        Position cell = targetCell != null ? targetCell : position;
        if (targetFloor != null) {
            return Optional.of(new Position(targetFloor, cell.row(), cell.col()));
        }
        int climb = type == RoomType.STAIRS_UP ? 1 : type == RoomType.TELEPORT ? 0 : -1;
        int level = floors.indexOf(position.floor()) + climb;
        return level < 0 || level >= floors.size()
                ? Optional.empty()
                : Optional.of(new Position(floors.get(level), cell.row(), cell.col()));
    }
}
