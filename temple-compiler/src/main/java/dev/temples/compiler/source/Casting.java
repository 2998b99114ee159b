package dev.temples.compiler.source;

import dev.temples.model.Position;
import java.util.List;

/**
 * How a theme's beasts cover a dressed temple.
 *
 * @param mustClearRooms the sealed fights, each of which wants a beast of its own
 * @param beasts how many the plan gives
 * @param repeats the must-clear rooms that repeat a beast and so wait for art
 */
public record Casting(int mustClearRooms, int beasts, List<Position> repeats) {
    /** Copies the list. */
    public Casting {
        repeats = List.copyOf(repeats);
    }
}
