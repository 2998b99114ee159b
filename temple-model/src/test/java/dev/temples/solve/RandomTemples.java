package dev.temples.solve;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.StairsLock;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Small seeded temples, grown so that all three verdicts are common. */
public final class RandomTemples {
    /** How likely each feature is, in percent. Each style makes different reductions fire. */
    public enum Style {
        /** Locks and keys on a tree. */
        TREE(55, 0, 0, 0, 0, 0, 0),
        /** Locks on loops, many of them between rooms that are joined anyway. */
        LOOPS(45, 0, 70, 0, 0, 0, 0),
        /** Keys and Bombs mixed, with shops. */
        BOMBS(25, 25, 30, 5, 0, 5, 0),
        /** Points of no return and warps. */
        STAGES(35, 5, 15, 15, 0, 20, 0),
        /** Locks and gates that bar one way only. */
        ONE_WAY(35, 5, 35, 5, 15, 60, 0),
        /** Item gates. */
        GATES(25, 10, 25, 5, 35, 25, 0),
        /** Bosses, Master Rooms, exits and their loot anywhere, so that a run can end on the way to a trap. */
        UNRULY(30, 10, 35, 10, 10, 25, 100),
        /** The entrance between two wings, keys that come only with a needed item, and more of both behind the boss. */
        ASTRIDE(15, 0, 0, 0, 0, 0, 0);

        private final int locks;
        private final int cracks;
        private final int loops;
        private final int links;
        private final int gates;
        private final int oneWay;
        private final int unruly;

        Style(int locks, int cracks, int loops, int links, int gates, int oneWay, int unruly) {
            this.locks = locks;
            this.cracks = cracks;
            this.loops = loops;
            this.links = links;
            this.gates = gates;
            this.oneWay = oneWay;
            this.unruly = unruly;
        }
    }

    private static final List<Item> GATE_ITEMS = List.of(
            Item.of("Hookshot"),
            Item.of("Lamp"),
            Item.BOSS_KEY,
            Item.PEGASUS,
            Item.of("Hammer"),
            Item.of("Flippers"),
            Item.of("Glove"),
            Item.of("Mirror"));
    private static final int SIDE = 4;

    private final Random random;
    private final Style style;
    private final TempleBuilder temple = Temple.builder("random").defaultSide(Side.WALL);
    private final List<Position> cells = new ArrayList<>();
    private final Map<Position, RoomType> types = new HashMap<>();
    private final Map<Position, List<Item>> loot = new HashMap<>();
    private final Set<Set<Position>> joined = new HashSet<>();
    private final Set<Item> placed = new HashSet<>();
    private int floors = 1;

    private RandomTemples(long seed, Style style) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.style = style;
    }

    public static Temple of(long seed, Style style, int rooms) {
        RandomTemples temples = new RandomTemples(seed, style);
        return style == Style.ASTRIDE ? temples.astride() : temples.build(rooms);
    }

    private Temple build(int rooms) {
        add(new Position("1F", 1, 1), RoomType.ENTRANCE);
        grow(RoomType.EMPTY, cells.get(0), false);
        while (cells.size() < rooms) {
            if (chance(style.links) && cells.size() > 2) {
                addFloor();
            } else {
                grow(RoomType.EMPTY, recent(), true);
            }
        }
        addLoops();
        addGoals();
        for (int links = 0; links < 3 && chance(style.links * 3); links++) {
            link(
                    chance(50) ? RoomType.TELEPORT : RoomType.PIT,
                    cells.get(random.nextInt(1 + random.nextInt(cells.size()))));
        }
        while (chance(45)) {
            hide(chance(style.cracks * 2) ? Item.BOMB : Item.SMALL_KEY);
        }
        if (chance(style.cracks)) {
            claim(RoomType.SHOP);
        }
        loot.forEach(this::fill);
        return temple.build();
    }

    private Temple astride() {
        add(new Position("1F", 1, 2), RoomType.ENTRANCE);
        addWing(Direction.WEST);
        addWing(Direction.EAST);
        Item lamp = GATE_ITEMS.get(1);
        hideWithKeys(any(RoomType.EMPTY), Item.BOSS_KEY);
        Position gate = any(RoomType.EMPTY);
        Position master = grow(RoomType.MASTER, grow(RoomType.BOSS, any(RoomType.EMPTY), false), false);
        hideWithKeys(grow(RoomType.EMPTY, master, true), lamp);
        Position pit = grow(RoomType.PIT, gate, true);
        for (Direction direction : Direction.values()) {
            if (joined.contains(Set.of(pit, pit.step(direction)))) {
                temple.edit(pit.step(direction)).needs(direction.opposite(), lamp);
            }
        }
        Position cellar = new Position("B1", 0, 0);
        temple.room(cellar, RoomType.EMPTY).side(Direction.EAST, Side.LOCKED);
        temple.room(cellar.step(Direction.EAST), RoomType.TELEPORT).target(gate);
        temple.edit(pit).target(cellar);
        loot.forEach(this::fill);
        return temple.build();
    }

    /** Four rooms in a ring, which makes its one lock idle. */
    private void addWing(Direction direction) {
        Position cell = cells.get(0);
        List<Direction> turns = List.of(direction, direction, Direction.SOUTH, direction.opposite());
        for (Direction turn : turns) {
            add(cell.step(turn), RoomType.EMPTY);
            join(cell, turn, false);
            cell = cell.step(turn);
        }
        temple.edit(cell).side(Direction.NORTH, chance(85) ? Side.LOCKED : Side.DOOR);
    }

    private void hideWithKeys(Position cell, Item item) {
        List<Item> items = loot.computeIfAbsent(cell, unused -> new ArrayList<>());
        items.add(item);
        items.addAll(Collections.nCopies(chance(75) ? 1 : 2, Item.SMALL_KEY));
    }

    private Position any(RoomType type) {
        return pick(cells.stream().filter(cell -> types.get(cell) == type).toList());
    }

    private void addGoals() {
        provide(Item.BOSS_KEY);
        Position boss = grow(RoomType.BOSS, recent(), false);
        Position master = grow(RoomType.MASTER, chance(style.unruly / 2) ? any() : boss, chance(style.unruly / 2));
        if (chance(floors > 1 ? 70 : 20)) {
            grow(RoomType.GATE, chance(style.unruly / 2) ? any() : master, false);
        }
        temple.endsInMasterRoom(chance(10));
        while (chance(style.unruly / 2)) {
            grow(
                    pick(List.of(RoomType.EMPTY, RoomType.EMPTY, RoomType.BOSS, RoomType.MASTER, RoomType.GATE)),
                    recent(),
                    true);
        }
        if (chance(style.unruly)) {
            addLoops();
        }
    }

    private Position grow(RoomType type, Position preferred, boolean mayBar) {
        for (int tries = 0; ; tries++) {
            Position parent = tries < 8 ? preferred : any();
            Direction direction = pick(List.of(Direction.values()));
            Position cell = parent.step(direction);
            boolean onGrid =
                    Math.min(cell.row(), cell.col()) >= 0 && Math.max(cell.row(), cell.col()) < SIDE + tries / 50;
            if (onGrid && !types.containsKey(cell) && (types.get(parent) != RoomType.PIT || tries > 200)) {
                temple.room(cell, type);
                join(parent, direction, mayBar);
                cells.add(cell);
                types.put(cell, type);
                return cell;
            }
        }
    }

    private void addLoops() {
        for (Position cell : List.copyOf(cells)) {
            for (Direction direction : List.of(Direction.EAST, Direction.SOUTH)) {
                Position other = cell.step(direction);
                if (types.containsKey(other) && !joined.contains(Set.of(cell, other)) && chance(style.loops)) {
                    join(cell, direction, true);
                }
            }
        }
    }

    private void join(Position cell, Direction direction, boolean mayBar) {
        joined.add(Set.of(cell, cell.step(direction)));
        Side side = !mayBar
                ? Side.DOOR
                : chance(style.locks) ? Side.LOCKED : chance(style.cracks) ? Side.BOMBABLE : Side.DOOR;
        if (side != Side.DOOR && chance(85)) {
            hide(side == Side.LOCKED ? Item.SMALL_KEY : Item.BOMB);
        }
        RoomBuilder near = temple.edit(cell).side(direction, side);
        RoomBuilder far = temple.edit(cell.step(direction)).side(direction.opposite(), side);
        boolean oneWay = chance(style.oneWay);
        boolean forwards = random.nextBoolean();
        if (oneWay) {
            (forwards ? far : near)
                    .side(forwards ? direction.opposite() : direction, chance(15) ? Side.MASTERLOCKED : Side.DOOR);
        }
        if (mayBar && chance(style.gates)) {
            Item item = GATE_ITEMS.get(random.nextInt(1 + random.nextInt(GATE_ITEMS.size())));
            provide(item);
            forwards = random.nextBoolean();
            if (!oneWay || forwards) {
                near.needs(direction, item);
            }
            if (!oneWay || !forwards) {
                far.needs(direction.opposite(), item);
            }
        }
    }

    private void addFloor() {
        Position landing = new Position(++floors + "F", 1, 1);
        RoomType type = pick(List.of(RoomType.PIT, RoomType.TELEPORT, RoomType.STAIRS_UP));
        Position from = link(type, landing);
        add(landing, type.isStairs() ? RoomType.STAIRS_DOWN : RoomType.EMPTY);
        if (type.isStairs()) {
            temple.edit(landing).target(from).stairsLock(stairsLock());
            temple.edit(from).stairsLock(stairsLock());
        }
    }

    private StairsLock stairsLock() {
        return chance(style.locks) ? StairsLock.SMALL : chance(5) ? StairsLock.MASTER : StairsLock.NONE;
    }

    private Position link(RoomType type, Position target) {
        Position from = grow(type, recent(), true);
        temple.edit(from).target(target);
        return from;
    }

    private void add(Position cell, RoomType type) {
        temple.room(cell, type);
        cells.add(cell);
        types.put(cell, type);
    }

    private void claim(RoomType type) {
        Position cell = any();
        if (types.get(cell) == RoomType.EMPTY && !loot.containsKey(cell)) {
            types.put(cell, type);
            temple.edit(cell).type(type);
        }
    }

    private void provide(Item item) {
        if (!item.equals(Item.PEGASUS) && (placed.add(item) || chance(15))) {
            hide(item);
        }
    }

    private void hide(Item item) {
        List<Position> places = cells.stream()
                .filter(cell ->
                        types.get(cell) == RoomType.EMPTY || (types.get(cell) == RoomType.BOSS && style.unruly > 0))
                .toList();
        loot.computeIfAbsent(pick(places), unused -> new ArrayList<>()).add(item);
    }

    private void fill(Position cell, List<Item> items) {
        Loot contents = Loot.of(items.toArray(Item[]::new));
        if (types.get(cell) == RoomType.BOSS) {
            temple.edit(cell).drops(contents);
        } else {
            temple.edit(cell).type(RoomType.LOOT).contents(contents);
        }
    }

    private Position recent() {
        return cells.get(cells.size() - 1 - random.nextInt(Math.min(4, cells.size())));
    }

    private Position any() {
        return pick(cells);
    }

    private <T> T pick(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
