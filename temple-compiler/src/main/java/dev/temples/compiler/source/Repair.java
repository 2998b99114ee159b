package dev.temples.compiler.source;

import dev.temples.model.Position;
import java.util.List;
import java.util.Optional;

/**
 * A small change that has been proved to make a temple finishable.
 *
 * @param summary one sentence on what changes
 * @param description the same, with what to type, in the terms of the file that the author edits
 * @param planEdits for a converted dungeon, the JSON to paste into the plan's edits
 * @param rooms the rooms concerned, in the finished temple's coordinates; on an editor's map, the tiles to change
 * @param edits the change for a program to make, in order: to the plan if there are {@code planEdits}, and otherwise to
 *     the temple's file. A repair of an editor's map has none.
 */
public record Repair(
        String summary, String description, Optional<String> planEdits, List<Position> rooms, List<JsonEdit> edits) {
    /** Copies the lists. */
    public Repair {
        rooms = List.copyOf(rooms);
        edits = List.copyOf(edits);
    }

    /** A repair that only a person can make. */
    public Repair(String description, Optional<String> planEdits, List<Position> rooms) {
        this(description, description, planEdits, rooms, List.of());
    }
}
