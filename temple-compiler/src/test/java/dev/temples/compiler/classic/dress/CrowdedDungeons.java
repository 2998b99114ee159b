package dev.temples.compiler.classic.dress;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellBuilder;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.DungeonFloor;
import dev.temples.compiler.classic.dungeon.KeyDrop;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** Small random dungeons with one entrance, one boss and one Boss Key, in which every cell is connected. */
final class CrowdedDungeons {
    private static final Path FILE = Path.of("random.json");
    private static final List<String> FLOORS = List.of("B1", "1F", "2F");

    private final SplittableRandom random;
    private final Map<Position, CellBuilder> cells = new LinkedHashMap<>();
    private final List<Position> order = new ArrayList<>();
    private final int floors;
    private final int side;
    private final double oneWay;
    private final double cracked;
    private int locksLeft;

    private CrowdedDungeons(long seed) {
        random = new SplittableRandom(seed);
        floors = 1 + random.nextInt(3);
        side = pick(List.of(2, 3, 3, 3, 4, 7));
        oneWay = pick(List.of(0.0, 0.2, 0.6));
        cracked = pick(List.of(0.0, 0.1, 0.35));
        locksLeft = random.nextInt(4);
    }

    static CellDungeon of(long seed) {
        return new CrowdedDungeons(seed).make();
    }

    private CellDungeon make() {
        int locks = locksLeft;
        add(anywhere()).flag(CellFlag.ENTRANCE, true);
        for (int tries = 3 + random.nextInt(20); tries > 0 || order.size() < 2; tries--) {
            grow();
        }
        double loops = pick(List.of(0.0, 0.3, 1.0));
        for (Position cell : order) {
            for (Direction direction : List.of(Direction.EAST, Direction.SOUTH)) {
                if (cells.containsKey(cell.step(direction))
                        && !cells.get(cell).build().sides().containsKey(direction)
                        && chance(loops)) {
                    door(cell, direction);
                }
            }
        }
        Position boss = order.get(chance(0.5) ? order.size() - 1 : 1 + random.nextInt(order.size() - 1));
        cells.get(boss).flag(CellFlag.BOSS, true);
        Position favourite = pick(order);
        for (int i = random.nextInt(5); i > 0; i--) {
            link(chance(0.4) ? favourite : pick(order), chance(0.3) ? order.get(0) : pick(order));
        }
        for (int i = locks - locksLeft + pick(List.of(-1, 0, 0, 0, 1)); i > 0; i--) {
            addKey(chance(0.4) ? favourite : early(), KeyDrop.SMALL);
        }
        addKey(chance(0.3) ? favourite : early(), KeyDrop.BIG);
        for (Chest chest : List.of(Chest.MAP, Chest.COMPASS, Chest.BIG_CHEST, Chest.OTHER, Chest.OTHER)) {
            cells.get(chance(0.3) ? favourite : pick(order)).chest(chest);
        }
        List<DungeonFloor> built = new ArrayList<>();
        for (String floor : FLOORS.subList(0, floors)) {
            List<Cell> own = order.stream()
                    .filter(at -> at.floor().equals(floor))
                    .map(at -> cells.get(at).build())
                    .toList();
            built.add(new DungeonFloor(floor, side, side, own));
        }
        return new CellDungeon("random", Optional.empty(), built, GameData.EMPTY, Location.startOf(FILE));
    }

    private CellBuilder add(Position at) {
        order.add(at);
        CellBuilder cell = Cell.at(at, new Location(FILE, order.size() + 1, 1))
                .room(chance(0.5) ? "Hall " + at.floor() : "Room " + at)
                .enemies(chance(0.6) ? 2 : 0)
                .flag(CellFlag.SHUTTER, chance(0.3))
                .flag(CellFlag.PUZZLE, chance(0.2));
        cells.put(at, cell);
        return cell;
    }

    private void grow() {
        Position from = pick(order);
        Direction direction = pick(List.of(Direction.values()));
        boolean byLink = chance(0.2);
        Position to = byLink ? anywhere() : from.step(direction);
        if (!cells.containsKey(to) && Math.min(to.row(), to.col()) >= 0 && Math.max(to.row(), to.col()) < side) {
            add(to);
            if (byLink) {
                link(from, to);
            } else {
                door(from, direction);
            }
        }
    }

    private void door(Position from, Direction direction) {
        CellSide kind = locked(0.25)
                ? CellSide.SMALL_KEY
                : chance(cracked)
                        ? CellSide.BOMB
                        : chance(0.05)
                                ? CellSide.BIG_KEY
                                : pick(List.of(CellSide.OPEN, CellSide.OPEN, CellSide.SHUTTER, CellSide.ITEM));
        cells.get(from).side(direction, kind);
        cells.get(from.step(direction)).side(direction.opposite(), kind);
    }

    private void link(Position from, Position to) {
        boolean back = !chance(oneWay);
        Link.Kind kind = pick(
                back
                        ? List.of(Link.Kind.STAIRS, Link.Kind.STAIRS, Link.Kind.TELEPORT, Link.Kind.HOLE)
                        : List.of(Link.Kind.HOLE, Link.Kind.HOLE, Link.Kind.TELEPORT, Link.Kind.STAIRS));
        Optional<Link.Lock> lock = linkLock();
        put(from, new Link(kind, to, lock));
        if (back) {
            put(
                    to,
                    new Link(
                            kind == Link.Kind.HOLE ? Link.Kind.TELEPORT : kind, from, chance(0.4) ? lock : linkLock()));
        }
    }

    private Optional<Link.Lock> linkLock() {
        return locked(0.2)
                ? Optional.of(Link.Lock.SMALL_KEY)
                : chance(0.05) ? Optional.of(Link.Lock.BIG_KEY) : Optional.empty();
    }

    private void put(Position from, Link link) {
        if (cells.get(from).build().links().stream()
                .noneMatch(old -> old.kind() == link.kind() && old.to().equals(link.to()))) {
            cells.get(from).link(link);
        }
    }

    private void addKey(Position at, KeyDrop key) {
        CellBuilder cell = cells.get(at);
        if (chance(0.3) && cell.build().keyDrop().isEmpty()) {
            cell.keyDrop(Optional.of(key));
        } else if (chance(0.4) && key == KeyDrop.SMALL && !cell.build().is(CellFlag.POT_KEY)) {
            cell.flag(CellFlag.POT_KEY, true);
        } else {
            cell.chest(key == KeyDrop.SMALL ? Chest.SMALL_KEY : Chest.BIG_KEY);
        }
    }

    private boolean locked(double odds) {
        boolean locked = locksLeft > 0 && chance(odds);
        locksLeft -= locked ? 1 : 0;
        return locked;
    }

    private Position anywhere() {
        return new Position(FLOORS.get(random.nextInt(floors)), random.nextInt(side), random.nextInt(side));
    }

    private Position early() {
        return order.get(random.nextInt(1 + random.nextInt(order.size())));
    }

    private boolean chance(double odds) {
        return random.nextDouble() < odds;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
