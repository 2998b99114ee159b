package dev.temples.compiler.classic.dungeon;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.model.GameData;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A converted dungeon. Floor names differ, no two cells share a position, and neighbours agree on the side between
 * them. A link may lead nowhere, and there may be any number of entrances and bosses: the audit reports those.
 *
 * @param id the temple's id
 * @param source what it was converted from
 * @param floors bottom to top
 * @param properties the game's own data
 * @param location where the file names it
 */
public record CellDungeon(
        String id, Optional<String> source, List<DungeonFloor> floors, GameData properties, Location location) {
    /** Copies the list. */
    public CellDungeon {
        floors = List.copyOf(floors);
    }

    /** Every cell, floor by floor and row by row. */
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (DungeonFloor floor : floors) {
            cells.addAll(floor.cells());
        }
        return cells;
    }
}
