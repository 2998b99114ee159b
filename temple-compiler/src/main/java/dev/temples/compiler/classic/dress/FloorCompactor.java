package dev.temples.compiler.classic.dress;

import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

/** Makes floors compact. What lies north or east of what changes only between the islands of a floor too large. */
final class FloorCompactor {
    private FloorCompactor() {}

    static void tighten(DraftTemple draft) {
        for (FloorGrid floor : draft.floors) {
            int before = floor.extent(Direction.SOUTH) + floor.extent(Direction.EAST);
            squeeze(floor);
            if (floor.extent(Direction.SOUTH) + floor.extent(Direction.EAST) < before) {
                draft.notes.ofFloor(floor, "Squeezed the empty rows and columns out of " + floor.name + ".");
            }
            if (floor.longerSide() > FloorGrid.FULL && Islands.pack(draft, floor)) {
                squeeze(floor);
                draft.notes.ofFloor(floor, "Slid the islands of " + floor.name + " together, to fit 9x9.");
            }
        }
    }

    private static void squeeze(FloorGrid floor) {
        TreeSet<Integer> usedRows = new TreeSet<>();
        TreeSet<Integer> usedCols = new TreeSet<>();
        for (Slot slot : floor.slots) {
            usedRows.add(slot.row);
            usedCols.add(slot.col);
        }
        List<Integer> rows = new ArrayList<>(usedRows);
        List<Integer> cols = new ArrayList<>(usedCols);
        for (Slot slot : floor.slots) {
            slot.row = Collections.binarySearch(rows, slot.row);
            slot.col = Collections.binarySearch(cols, slot.col);
        }
        floor.refile();
    }
}
