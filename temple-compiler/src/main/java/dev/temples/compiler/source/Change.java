package dev.temples.compiler.source;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.model.Keyword;
import dev.temples.model.Position;
import java.util.List;

/**
 * One way in which a temple differs from its source file.
 *
 * @param kind what happened
 * @param description one sentence; a plan edit's includes its reason
 * @param location the cell or the edit
 * @param rooms the rooms concerned, in the finished temple's coordinates
 */
public record Change(Kind kind, String description, Location location, List<Position> rooms) {
    /** What happened. */
    public enum Kind implements Keyword {
        PLAN_EDIT,
        MOVED,
        ADDED,
        DROPPED,
        /** Something that the author should know, such as a way round a sealed fight. */
        NOTE
    }

    /** Copies the list. */
    public Change {
        rooms = List.copyOf(rooms);
    }
}
