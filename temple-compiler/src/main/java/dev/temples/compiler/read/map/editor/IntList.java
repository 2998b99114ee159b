package dev.temples.compiler.read.map.editor;

import java.util.Arrays;

/** A growing array of a file's tile data, which is too large to keep as nodes. */
final class IntList {
    private int[] values = new int[256];
    private int size;

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size * 2);
        }
        values[size++] = value;
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
