package dev.temples.compiler.classic.dungeon;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes a {@link Cell}. */
public final class CellBuilder {
    private final Position position;
    private final Location location;
    private final Map<Direction, CellSide> sides = new EnumMap<>(Direction.class);
    private final Set<CellFlag> flags = EnumSet.noneOf(CellFlag.class);
    private String room = "";
    private int enemies;
    private List<Chest> chests = List.of();
    private Optional<KeyDrop> keyDrop = Optional.empty();
    private List<Link> links = List.of();
    private GameData properties = GameData.EMPTY;

    CellBuilder(Position position, Location location) {
        this.position = position;
        this.location = location;
    }

    CellBuilder(Cell cell) {
        this(cell.position(), cell.location());
        sides.putAll(cell.sides());
        flags.addAll(cell.flags());
        room(cell.room()).enemies(cell.enemies()).chests(cell.chests()).keyDrop(cell.keyDrop());
        links(cell.links()).properties(cell.properties());
    }

    /** Sets this end of one side. */
    public CellBuilder side(Direction direction, CellSide side) {
        sides.put(direction, side);
        return this;
    }

    /** Names its hall. */
    public CellBuilder room(String value) {
        room = value;
        return this;
    }

    /** Sets the number of enemies. */
    public CellBuilder enemies(int value) {
        enemies = value;
        return this;
    }

    /** Replaces its chests. */
    public CellBuilder chests(List<Chest> value) {
        chests = value;
        return this;
    }

    /** Sets the key that its enemies drop. */
    public CellBuilder keyDrop(Optional<KeyDrop> value) {
        keyDrop = value;
        return this;
    }

    /** Says whether it is something. */
    public CellBuilder flag(CellFlag flag, boolean on) {
        if (on) {
            flags.add(flag);
        } else {
            flags.remove(flag);
        }
        return this;
    }

    /** Replaces its links. */
    public CellBuilder links(List<Link> value) {
        links = value;
        return this;
    }

    /** Sets the game's own data. */
    public CellBuilder properties(GameData value) {
        properties = value;
        return this;
    }

    /** Adds a chest. */
    public CellBuilder chest(Chest chest) {
        chests = new ArrayList<>(chests);
        chests.add(chest);
        return this;
    }

    /** Adds a link. */
    public CellBuilder link(Link link) {
        links = new ArrayList<>(links);
        links.add(link);
        return this;
    }

    /** The cell as it stands. */
    public Cell build() {
        return new Cell(position, room, sides, enemies, chests, keyDrop, flags, links, properties, location);
    }
}
