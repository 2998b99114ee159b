package dev.temples.compiler.classic.dress;

import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The slots of one floor, on a grid that can grow on every side and take new rows and columns. */
final class FloorGrid {
    /** The most rows or columns that a floor should have. */
    static final int FULL = 9;

    final String name;
    final List<Slot> slots = new ArrayList<>();

    private final Map<Integer, Slot> byCell = new HashMap<>();

    // The box around its slots.
    int top = Integer.MAX_VALUE;
    int left = Integer.MAX_VALUE;
    int bottom = Integer.MIN_VALUE;
    int right = Integer.MIN_VALUE;

    FloorGrid(String name) {
        this.name = name;
    }

    void add(Slot slot) {
        slots.add(slot);
        file(slot);
    }

    private void file(Slot slot) {
        byCell.put(key(slot.row, slot.col), slot);
        top = Math.min(top, slot.row);
        left = Math.min(left, slot.col);
        bottom = Math.max(bottom, slot.row);
        right = Math.max(right, slot.col);
    }

    /** Takes note of slots that have moved. */
    void refile() {
        byCell.clear();
        top = Integer.MAX_VALUE;
        left = Integer.MAX_VALUE;
        bottom = Integer.MIN_VALUE;
        right = Integer.MIN_VALUE;
        for (Slot slot : slots) {
            file(slot);
        }
    }

    private static int key(int row, int col) {
        return row * 65_599 + col;
    }

    @Nullable
    Slot at(int row, int col) {
        return byCell.get(key(row, col));
    }

    @Nullable
    Slot next(Slot slot, Direction direction) {
        return at(slot.row + direction.rowStep(), slot.col + direction.colStep());
    }

    boolean covers(int row, int col) {
        return row >= top && row <= bottom && col >= left && col <= right;
    }

    /** How many rows there are for north or south, how many columns for east or west. */
    int extent(Direction direction) {
        return slots.isEmpty() ? 0 : direction.rowStep() != 0 ? bottom - top + 1 : right - left + 1;
    }

    /** Its rows or its columns, whichever are more. */
    int longerSide() {
        return Math.max(extent(Direction.SOUTH), extent(Direction.EAST));
    }

    /** The slots, in line with this one, that have a door on this side: the doors that a new line there would part. */
    List<Slot> doorsAcross(Slot slot, Direction side) {
        List<Slot> found = new ArrayList<>();
        boolean alongRow = side.rowStep() != 0;
        for (int i = alongRow ? left : top; i <= (alongRow ? right : bottom); i++) {
            Slot other = alongRow ? at(slot.row, i) : at(i, slot.col);
            if (other != null && other.doors.containsKey(side)) {
                found.add(other);
            }
        }
        return found;
    }

    /** Makes an empty row or column on this side of the slot, by pushing all that lies beyond one step away. */
    void openLine(Slot slot, Direction side) {
        for (Slot other : slots) {
            if ((other.row - slot.row) * side.rowStep() + (other.col - slot.col) * side.colStep() > 0) {
                other.row += side.rowStep();
                other.col += side.colStep();
            }
        }
        refile();
    }
}
