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
    int centre(int line) {
        return edge(lines == null ? line - first : Arrays.binarySearch(lines, line)) + pitch / 2;
    }

    /** The number that messages use for a slot. */
    String number(int slot) {
        return Long.toString((long) line(slot) * unit);
    }

    /** Where that stands: pixels are counted at a tile's edge. */
    int numberAt(int slot) {
        return edge(slot) + (unit == 1 ? pitch / 2 : 0);
    }

    int length() {
        return edge(size) + END_MARGIN;
    }

    /** How many slots lie between two numbers in a file. */
    int numberEvery() {
        return size <= MOST_NUMBERS ? 1 : size / MOST_NUMBERS + 1;
    }

    /** What the page draws a ruler from. */
    public JsonTree ruler() {
        JsonTree ruler = JsonTree.object()
                .put("origin", MARGIN)
                .put("pitch", pitch)
                .put("count", size)
                .put("unit", unit);
        if (lines == null) {
            return ruler.put("first", first);
        }
        return ruler.put("numbers", Arrays.stream(lines).boxed().toList());
    }
}
