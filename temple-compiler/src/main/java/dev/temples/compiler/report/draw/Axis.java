package dev.temples.compiler.report.draw;

import dev.temples.compiler.json.JsonTree;
import dev.temples.internal.Graphs;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * The rows or the columns that a map shows, and where each lies in its drawing.
 *
 * @param size how many slots it has
 * @param lines the line in each slot; empty if they count up from the first
 * @param unit what one slot counts in messages: 1, or a tile's pixels
 */
public record Axis(int first, int size, List<Integer> lines, int pitch, int unit) {
    /** Leaves room for the numbers. */
    public static final int MARGIN = 26;

    private static final int END_MARGIN = 8;
    private static final int MOST_NUMBERS = 1000;

    /** The lines in use. A run of empty ones shrinks to its first, so no map is mostly void. */
    public static Axis of(BitSet used, int pitch) {
        int first = Math.max(0, used.nextSetBit(0));
        List<Integer> shown = new ArrayList<>();
        for (int line : Graphs.members(used)) {
            shown.add(line);
            if (!used.get(line + 1) && line + 1 < used.length()) {
                shown.add(line + 1);
            }
        }
        return new Axis(first, shown.size(), used.length() - first == shown.size() ? List.of() : shown, pitch, 1);
    }

    /** The row or column number that is shown in this slot. */
    public int line(int slot) {
        return lines.isEmpty() ? first + slot : lines.get(slot);
    }

    /** Where a slot begins. */
    public int edge(int slot) {
        return MARGIN + slot * pitch;
    }

    /** The middle of a row or column that is shown. */
    public int centre(int line) {
        return edge(lines.isEmpty() ? line - first : Collections.binarySearch(lines, line)) + pitch / 2;
    }

    int length() {
        return edge(size) + END_MARGIN;
    }

    /** Draws the numbers that messages use, above the columns or else beside the rows. */
    void drawNumbers(Canvas canvas, boolean ofColumns) {
        int every = size <= MOST_NUMBERS ? 1 : size / MOST_NUMBERS + 1;
        for (int slot = 0; slot < size; slot += every) {
            // Pixels are counted at a tile's edge.
            int at = edge(slot) + (unit == 1 ? pitch / 2 : 0);
            String number = Long.toString((long) line(slot) * unit);
            canvas.label("", ofColumns ? at : MARGIN / 2 + 1, ofColumns ? MARGIN - 7 : at + 4, number);
        }
    }

    /** What the page draws a ruler from. */
    public JsonTree ruler() {
        JsonTree ruler = JsonTree.object().put("origin", MARGIN).put("pitch", pitch);
        ruler.put("count", size).put("unit", unit);
        return lines.isEmpty() ? ruler.put("first", first) : ruler.put("numbers", lines);
    }
}
