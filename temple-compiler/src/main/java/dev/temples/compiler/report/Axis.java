package dev.temples.compiler.report;

import dev.temples.model.Floor;
import dev.temples.model.Room;
import java.util.Arrays;
import java.util.BitSet;

/** The rows or the columns that a map shows. A run of empty ones shrinks to its first, so no map is mostly void. */
final class Axis {
    private final int[] lines;

    private Axis(BitSet used) {
        int[] shown = new int[used.cardinality() * 2];
        int count = 0;
        for (int line = used.nextSetBit(0); line >= 0; line = used.nextSetBit(line + 1)) {
            if (count > 0 && shown[count - 1] < line - 1) {
                shown[count] = shown[count - 1] + 1;
                count++;
            }
            shown[count++] = line;
        }
        lines = Arrays.copyOf(shown, count);
    }

    static Axis rowsOf(Floor floor) {
        BitSet used = new BitSet();
        for (Room room : floor.rooms()) {
            used.set(room.position().row());
        }
        return new Axis(used);
    }

    static Axis columnsOf(Floor floor) {
        BitSet used = new BitSet();
        for (Room room : floor.rooms()) {
            used.set(room.position().col());
        }
        return new Axis(used);
    }

    int size() {
        return lines.length;
    }

    /** The row or column number that is shown in this slot. */
    int line(int slot) {
        return lines[slot];
    }

    /** The slot in which a room's row or column is shown. */
    int slot(int line) {
        return Arrays.binarySearch(lines, line);
    }
}
