package dev.temples.compiler.classic.dungeon;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Position;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One cell of a dungeon, which may hold many things at once. {@link #at} starts one.
 *
 * @param position where it is
 * @param room the name that the cells of one hall share; empty text if it has none
 * @param sides the sides that are not walls
 * @param enemies how many there are
 * @param chests what each chest holds
 * @param keyDrop the key that its enemies drop
 * @param flags what it is
 * @param links its stairs, holes and teleports; a file gives at most one of each kind, a plan can add more
 * @param properties the game's own data
 * @param location where the file describes it
 */
public record Cell(
        Position position,
        String room,
        Map<Direction, CellSide> sides,
        int enemies,
        List<Chest> chests,
        Optional<KeyDrop> keyDrop,
        Set<CellFlag> flags,
        List<Link> links,
        GameData properties,
        Location location) {
    /** Copies the collections. */
    public Cell {
        Map<Direction, CellSide> ways = new EnumMap<>(Direction.class);
        for (Direction direction : Direction.values()) {
            if (sides.getOrDefault(direction, CellSide.WALL) != CellSide.WALL) {
                ways.put(direction, sides.get(direction));
            }
        }
        sides = Collections.unmodifiableMap(ways);
        chests = List.copyOf(chests);
        flags = Set.copyOf(flags);
        links = List.copyOf(links);
    }

    /** An empty cell with four walls. */
    public static CellBuilder at(Position position, Location location) {
        return new CellBuilder(position, location);
    }

    /** One side, a wall unless the cell says otherwise. */
    public CellSide side(Direction direction) {
        return sides.getOrDefault(direction, CellSide.WALL);
    }

    public boolean is(CellFlag flag) {
        return flags.contains(flag);
    }

    /** A builder that starts as this cell. */
    public CellBuilder toBuilder() {
        return new CellBuilder(this);
    }
}
