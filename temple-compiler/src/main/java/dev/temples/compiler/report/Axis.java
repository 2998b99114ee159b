package dev.temples.compiler.report;

import dev.temples.compiler.json.JsonTree;
import java.util.Arrays;
import java.util.BitSet;

/** The rows or the columns that a map shows, and where each lies in its drawing. */
final class Axis {
    /** Leaves room for the numbers. */
    static final int MARGIN = 26;

    private static final int END_MARGIN = 8;

    private final int[] lines;
    private final int pitch;

    private Axis(int[] lines, int pitch) {
        this.lines = lines;
        this.pitch = pitch;
    }

    /** The lines in use. A run of empty ones shrinks to its first, so no map is mostly void. */
    static Axis of(BitSet used, int pitch) {
        int[] shown = new int[used.cardinality() * 2];
        int count = 0;
        for (int line = used.nextSetBit(0); line >= 0; line = used.nextSetBit(line + 1)) {
            if (count > 0 && shown[count - 1] < line - 1) {
                shown[count] = shown[count - 1] + 1;
                count++;
            }
            shown[count++] = line;
        }
        return new Axis(Arrays.copyOf(shown, count), pitch);
    }

    int size() {
        return lines.length;
    }

    /** The row or column number that is shown in this slot. */
    int line(int slot) {
        return lines[slot];
    }

    /** Where a slot begins. */
    int edge(int slot) {
        return MARGIN + slot * pitch;
    }

    /** The middle of a row or column that is shown. */
    int centre(int line) {
        return edge(Arrays.binarySearch(lines, line)) + pitch / 2;
    }

    /** The length of the drawing. */
    int length() {
        return edge(lines.length) + END_MARGIN;
    }

    /** What the page draws a ruler from. */
    JsonTree ruler() {
        JsonTree ruler =
                JsonTree.object().put("origin", MARGIN).put("pitch", pitch).put("count", lines.length);
        if (lines.length == 0 || lines[lines.length - 1] - lines[0] == lines.length - 1) {
            return ruler.put("first", lines.length == 0 ? 0 : lines[0]);
        }
        JsonTree numbers = JsonTree.list();
        for (int line : lines) {
            numbers.add(line);
        }
        return ruler.put("numbers", numbers);
    }
}
