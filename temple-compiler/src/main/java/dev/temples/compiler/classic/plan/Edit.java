package dev.temples.compiler.classic.plan;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonTree;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * A change to one cell of a dungeon.
 *
 * @param cell the cell, in the dungeon's coordinates
 * @param adds whether the cell is new
 * @param steps what is done to it; a file can say each kind once, but for sides, chests and removals
 * @param reason why
 * @param location where the plan says so
 */
public record Edit(Position cell, boolean adds, List<EditStep> steps, String reason, Location location) {
    /** Copies the list. */
    public Edit {
        steps = List.copyOf(steps);
    }

    /** An edit of a cell that is already there. */
    public static Edit change(Position cell, String reason, Location location, EditStep... steps) {
        return new Edit(cell, false, List.of(steps), reason, location);
    }

    /** The edit as one line of JSON, for a plan's {@code edits}. */
    public String toJson() {
        JsonTree json = JsonTree.object().oneLine().put(adds ? "add" : "change", cell);
        JsonTree sides = JsonTree.object();
        List<Object> removed = new ArrayList<>();
        List<Object> chests = new ArrayList<>();
        boolean twoWay = false;
        for (EditStep step : steps) {
            if (step instanceof EditStep.SetSide side) {
                sides.put(side.key(), side.value());
            } else if (step instanceof EditStep.Remove) {
                removed.add(step.value());
            } else if (step instanceof EditStep.AddChest) {
                chests.add(step.value());
            } else {
                json.put(step.key(), step.value());
                twoWay |= step instanceof EditStep.AddLink link && link.twoWay();
            }
        }
        return json.putIf(twoWay, "twoWay", true)
                .putIf(!removed.isEmpty(), "remove", JsonTree.oneOrList(removed))
                .putIf(!chests.isEmpty(), "chest", JsonTree.oneOrList(chests))
                .putIf(!sides.isEmpty(), "sides", sides)
                .put("reason", reason)
                .toString();
    }

    /** What the edit does and why, for the report. */
    public String describe() {
        List<String> parts = steps.stream().map(EditStep::describe).toList();
        return (adds ? "Added" : "Changed") + " dungeon cell " + cell
                + (parts.isEmpty() ? "" : " (" + String.join("; ", parts) + ")") + ": " + reason;
    }
}
