package dev.temples.model;

import java.util.List;

/**
 * One storey of a temple.
 *
 * @param name such as {@code B1} or {@code 2F}
 * @param rooms row by row, from west to east
 */
public record Floor(String name, List<Room> rooms) {
    /** Copies the list. */
    public Floor {
        rooms = List.copyOf(rooms);
    }

    /** How many rows the grid needs, counting from row 0. */
    public int rows() {
        return rooms.isEmpty() ? 0 : rooms.get(rooms.size() - 1).position().row() + 1;
    }

    /** How many columns the grid needs, counting from column 0. */
    public int cols() {
        int cols = 0;
        for (Room room : rooms) {
            cols = Math.max(cols, room.position().col() + 1);
        }
        return cols;
    }

    /** The first row that has a room. */
    public int firstRow() {
        return rooms.isEmpty() ? 0 : rooms.get(0).position().row();
    }

    /** The first column that has a room. */
    public int firstCol() {
        int first = cols();
        for (Room room : rooms) {
            first = Math.min(first, room.position().col());
        }
        return first;
    }
}
