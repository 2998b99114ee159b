package dev.temples.model;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Describes one room of a {@link TempleBuilder}. {@link Room} says what each value means. */
public final class RoomBuilder {
    private final Position position;
    private final Map<Direction, Side> sides = new EnumMap<>(Direction.class);
    private final Map<Direction, Item> needs = new EnumMap<>(Direction.class);
    private final Map<Direction, Condition> conditions = new EnumMap<>(Direction.class);
    private final Map<Direction, Item> locks = new EnumMap<>(Direction.class);
    private final Map<Direction, Integer> prices = new EnumMap<>(Direction.class);
    private int price = 1;
    private Availability availability = Availability.MISSABLE;
    private boolean checkpoint;
    private boolean finale;
    private List<Lever> levers = List.of();
    private List<Setting> onEnter = List.of();
    private List<Setting> onTake = List.of();
    private boolean automatic;
    private Condition contentNeeds = Condition.always();
    private @Nullable Item lock;
    private RoomType type;
    private @Nullable String id;
    private @Nullable String token;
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
        token = room.token().orElse(null);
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
        lock = room.lock().orElse(null);
        RoomMechanics mechanics = room.mechanics();
        conditions.putAll(mechanics.conditions());
        locks.putAll(mechanics.locks());
        prices.putAll(mechanics.prices());
        price = mechanics.price();
        availability = mechanics.availability();
        checkpoint = mechanics.checkpoint();
        finale = mechanics.finale();
        levers = mechanics.levers();
        onEnter = mechanics.onEnter();
        onTake = mechanics.onTake();
        automatic = mechanics.automatic();
        contentNeeds = mechanics.needs();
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

    /** Sets the token that stands for the room in its file's grid. */
    public RoomBuilder token(String value) {
        token = value;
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
        conditions.remove(direction);
        needs.put(direction, item);
        return this;
    }

    /** Makes leaving through a side need a condition. One that asks for nothing frees the side. */
    public RoomBuilder needs(Direction direction, Condition condition) {
        if (condition instanceof Condition.Has has
                && has.count() == 1
                && !has.item().isSpent()) {
            return needs(direction, has.item());
        }
        needs.remove(direction);
        conditions.remove(direction);
        if (!condition.isAlways()) {
            conditions.put(direction, condition);
        }
        return this;
    }

    /** Locks a side with a spent item, or with the Boss Key. With {@link Side#LOCKED} it is still one lock. */
    public RoomBuilder locked(Direction direction, Item item) {
        return locked(direction, Amount.one(item));
    }

    /** Locks a side with a price, which is paid at once or not at all. */
    public RoomBuilder locked(Direction direction, Amount amount) {
        locks.put(direction, amount.item());
        prices.remove(direction);
        if (amount.count() > 1) {
            prices.put(direction, amount.count());
        }
        return this;
    }

    /** Takes the lock off a side, be it a small lock, another item's or a Boss door. */
    public RoomBuilder unlocked(Direction direction) {
        Side side = sides.get(direction);
        prices.remove(direction);
        if (locks.remove(direction) != null ? side == null || side == Side.LOCKED : isLock(side)) {
            sides.put(direction, Side.DOOR);
        }
        return this;
    }

    private static boolean isLock(@Nullable Side side) {
        return side == Side.LOCKED || side == Side.MASTERLOCKED;
    }

    /** Makes all that the room offers need a condition: its loot, its levers, its link and its goal. */
    public RoomBuilder needs(Condition condition) {
        contentNeeds = condition;
        return this;
    }

    /** Locks the room's chest, stairs or teleport with a spent item, or with the Boss Key. */
    public RoomBuilder locked(Item item) {
        return locked(Amount.one(item));
    }

    /** Gives the room's chest, stairs or teleport a price, which is paid at once or not at all. */
    public RoomBuilder locked(Amount amount) {
        lock = amount.item();
        price = amount.count();
        return this;
    }

    /** Takes the lock off the room's chest, stairs or teleport. */
    public RoomBuilder unlocked() {
        lock = null;
        price = 1;
        return this;
    }

    /** Adds a lever that puts a switch into any of these states. */
    public RoomBuilder lever(String switchName, String... states) {
        levers = plus(levers, new Lever(switchName, List.of(states)));
        return this;
    }

    /** Replaces the room's levers. */
    public RoomBuilder levers(List<Lever> values) {
        levers = List.copyOf(values);
        return this;
    }

    /** Sets a switch each time the hero enters. */
    public RoomBuilder onEnter(String switchName, String state) {
        onEnter = plus(onEnter, new Setting(switchName, state));
        return this;
    }

    /** Replaces all that entering sets. */
    public RoomBuilder onEnter(List<Setting> values) {
        onEnter = List.copyOf(values);
        return this;
    }

    /** Sets a switch when the loot is taken. */
    public RoomBuilder onTake(String switchName, String state) {
        onTake = plus(onTake, new Setting(switchName, state));
        return this;
    }

    /** Replaces all that taking sets. */
    public RoomBuilder onTake(List<Setting> values) {
        onTake = List.copyOf(values);
        return this;
    }

    /** Says whether the loot is taken on entering, with no choice. */
    public RoomBuilder automatic(boolean value) {
        automatic = value;
        return this;
    }

    /** Says how long the room's loot is there. */
    public RoomBuilder availability(Availability value) {
        availability = value;
        return this;
    }

    /** Says whether a restart leads here once the hero has entered. */
    public RoomBuilder checkpoint(boolean value) {
        checkpoint = value;
        return this;
    }

    /** Says whether the room is a point of no return that the game announces. */
    public RoomBuilder finale(boolean value) {
        finale = value;
        return this;
    }

    private static <T> List<T> plus(List<T> values, T value) {
        List<T> longer = new ArrayList<>(values);
        longer.add(value);
        return longer;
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
        return value == StairsLock.NONE
                ? unlocked()
                : locked(value == StairsLock.SMALL ? Item.SMALL_KEY : Item.BOSS_KEY);
    }

    /** Sets the game's own data. */
    public RoomBuilder properties(GameData value) {
        properties = value;
        return this;
    }

    Room build(Map<Position, RoomBuilder> rooms, Side defaultSide, List<String> floors) {
        StairsLock ofItem = Item.SMALL_KEY.equals(lock)
                ? StairsLock.SMALL
                : Item.BOSS_KEY.equals(lock) ? StairsLock.MASTER : StairsLock.NONE;
        StairsLock stairsLock = type.isStairs() ? ofItem : StairsLock.NONE;
        Map<Direction, Side> allSides = sides;
        if (sides.size() < 4 || !locks.isEmpty()) {
            allSides = new EnumMap<>(sides);
            for (Direction direction : Direction.CLOCKWISE) {
                if (!sides.containsKey(direction)) {
                    allSides.put(direction, impliedSide(direction, rooms.get(position.step(direction)), defaultSide));
                }
            }
        }
        Map<Direction, Item> otherLocks = locks.isEmpty() ? locks : moveLocksInto(allSides);
        RoomMechanics mechanics = new RoomMechanics(
                conditions,
                otherLocks,
                levers,
                onEnter,
                onTake,
                automatic,
                contentNeeds,
                stairsLock == StairsLock.NONE ? Optional.ofNullable(lock) : Optional.empty(),
                prices.isEmpty() ? prices : pricesOfLocks(allSides, otherLocks),
                price,
                availability,
                checkpoint,
                finale);
        return new Room(
                position,
                type,
                Optional.ofNullable(id),
                Optional.ofNullable(token),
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
                properties,
                mechanics.isEmpty() ? RoomMechanics.NONE : mechanics);
    }

    /** Spells each lock as a side where a side can say it, so that one lock has one form. Returns the others. */
    private Map<Direction, Item> moveLocksInto(Map<Direction, Side> allSides) {
        Map<Direction, Item> others = new EnumMap<>(Direction.class);
        for (Map.Entry<Direction, Item> entry : locks.entrySet()) {
            Side side = sides.getOrDefault(entry.getKey(), Side.DOOR);
            boolean isBossKey = entry.getValue().equals(Item.BOSS_KEY);
            boolean isPlain = side == Side.DOOR || side == Side.LOCKED || (side == Side.MASTERLOCKED && isBossKey);
            if (isPlain) {
                allSides.put(entry.getKey(), isBossKey ? Side.MASTERLOCKED : Side.LOCKED);
            }
            if (!isPlain || !(isBossKey || entry.getValue().equals(Item.SMALL_KEY))) {
                others.put(entry.getKey(), entry.getValue());
            }
        }
        return others;
    }

    /** A side that was named anew since it was given its price may have lost its lock. */
    private Map<Direction, Integer> pricesOfLocks(Map<Direction, Side> allSides, Map<Direction, Item> otherLocks) {
        Map<Direction, Integer> charged = new EnumMap<>(prices);
        charged.keySet().removeIf(side -> !otherLocks.containsKey(side) && !isLock(allSides.get(side)));
        return charged;
    }

    private boolean bars(Direction direction) {
        return needs.containsKey(direction) || conditions.containsKey(direction) || locks.containsKey(direction);
    }

    private Side impliedSide(Direction direction, @Nullable RoomBuilder neighbour, Side defaultSide) {
        if (neighbour == null) {
            return Side.WALL;
        }
        Side far = neighbour.sides.get(direction.opposite());
        if (far == Side.WALL || far == Side.BOMBABLE) {
            return far;
        }
        boolean named = far != null || bars(direction) || neighbour.bars(direction.opposite());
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
