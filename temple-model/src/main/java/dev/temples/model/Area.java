package dev.temples.model;

import java.util.List;
import java.util.Optional;

/**
 * Tiles of one level that are all alike to the hero, and so make one room.
 *
 * @param room the tile that names it
 * @param ledge the only direction in which it is entered and left
 * @param needs what each step onto one of its tiles needs
 */
public record Area(Position room, List<Tiles> tiles, Optional<Direction> ledge, Condition needs) {
    /** Copies the list. */
    public Area {
        tiles = List.copyOf(tiles);
    }
}
