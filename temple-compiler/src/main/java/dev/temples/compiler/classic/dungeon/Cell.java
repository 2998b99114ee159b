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

/**
 * One cell of a dungeon, which may hold many things at once. {@link #at} starts one.
 *
 * @param position where it is
 * @param room the name that the cells of one hall share; empty text if it has none
 * @param sides the sides that are not walls
 * @param enemies how many there are
 * @param chests what each chest holds
 * @param keyDrop the key that its enemies drop
 * @param potKey whether a small key lies under a pot
 * @param boss whether the boss is here
 * @param puzzle whether it has a puzzle
 * @param shutter whether it seals until its enemies are beaten
 * @param entrance whether the hero starts here
 * @param miniboss whether a plan made it a miniboss room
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
        boolean potKey,
        boolean boss,
        boolean puzzle,
        boolean shutter,
        boolean entrance,
        boolean miniboss,
        List<Link> links,
        GameData properties,
        Location location) {
    /** Copies the collections. */
    public Cell {
        Map<Direction, CellSide> ways = new EnumMap<>(Direction.class);
        for (Map.Entry<Direction, CellSide> side : sides.entrySet()) {
            if (side.getValue() != CellSide.WALL) {
                ways.put(side.getKey(), side.getValue());
            }
        }
        sides = Collections.unmodifiableMap(ways);
        chests = List.copyOf(chests);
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

    /** A builder that starts as this cell. */
    public CellBuilder toBuilder() {
        CellBuilder builder = at(position, location)
                .room(room)
                .enemies(enemies)
                .chests(chests)
                .keyDrop(keyDrop)
                .potKey(potKey)
                .boss(boss)
                .puzzle(puzzle)
                .shutter(shutter)
                .entrance(entrance)
                .miniboss(miniboss)
                .links(links)
                .properties(properties);
        for (Map.Entry<Direction, CellSide> side : sides.entrySet()) {
            builder.side(side.getKey(), side.getValue());
        }
        return builder;
    }
}
