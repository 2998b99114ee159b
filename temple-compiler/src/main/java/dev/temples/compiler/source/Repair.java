package dev.temples.compiler.source;

import dev.temples.model.Position;
import java.util.List;
import java.util.Optional;

/**
 * A small change that has been proved to make a temple finishable.
 *
 * @param description one sentence, in the terms of the file that the author edits
 * @param planEdits for a converted dungeon, the JSON to paste into the plan's edits
 * @param rooms the rooms concerned, in the finished temple's coordinates
 */
public record Repair(String description, Optional<String> planEdits, List<Position> rooms) {
    /** Copies the list. */
    public Repair {
        rooms = List.copyOf(rooms);
    }
}
