package dev.temples.compiler.report.draw;

import dev.temples.compiler.json.JsonTree;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The rows or the columns that a map shows, and where each lies in its drawing. */
public final class Axis {
    /** Leaves room for the numbers. */
    public static final int MARGIN = 26;

    private static final int END_MARGIN = 8;
    private static final int MOST_NUMBERS = 1000;

    private final int first;
    private final int size;
    private final int pitch;

    /** What one slot counts in messages: 1, or a tile's pixels. */
    private final int unit;

    /** The line in each slot; null if they count up from the first. */
    private final int @Nullable [] lines;

    private Axis(int first, int size, int @Nullable [] lines, int pitch, int unit) {
        this.unit = unit;
        this.first = first;
        this.size = size;
        this.lines = lines;
        this.pitch = pitch;
    }

    /** So many lines in a row. */
    public static Axis range(int first, int size, int pitch, int unit) {
        return new Axis(first, size, null, pitch, unit);
    }

    /** The lines in use. A run of empty ones shrinks to its first, so no map is mostly void. */
    public static Axis of(BitSet used, int pitch) {
        int[] shown = new int[used.cardinality() * 2];
        int count = 0;
        for (int line = used.nextSetBit(0); line >= 0; line = used.nextSetBit(line + 1)) {
            if (count > 0 && shown[count - 1] < line - 1) {
                shown[count] = shown[count - 1] + 1;
                count++;
            }
            shown[count++] = line;
        }
        int first = Math.max(0, used.nextSetBit(0));
        return new Axis(first, count, used.length() - first == count ? null : Arrays.copyOf(shown, count), pitch, 1);
    }

    /** How many slots it has. */
    public int size() {
        return size;
    }

    /** The row or column number that is shown in this slot. */
    public int line(int slot) {
        return lines == null ? first + slot : lines[slot];
    }

    /** Where a slot begins. */
    public int edge(int slot) {
        return MARGIN + slot * pitch;
    }

    /** The middle of a row or column that is shown. */
    public int centre(int line) {
        return edge(lines == null ? line - first : Arrays.binarySearch(lines, line)) + pitch / 2;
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

    int length() {
        return edge(size) + END_MARGIN;
    }

    /** What the page draws a ruler from. */
    public JsonTree ruler() {
        JsonTree ruler = JsonTree.object()
                .put("origin", MARGIN)
                .put("pitch", pitch)
                .put("count", size)
                .put("unit", unit);
        return lines == null
                ? ruler.put("first", first)
                : ruler.put("numbers", Arrays.stream(lines).boxed().toList());
    }
}
