package dev.temples.compiler.classic.dungeon;

import java.util.ArrayList;
import java.util.List;

/**
 * One storey of a dungeon.
 *
 * @param name such as {@code B1} or {@code 2F}
 * @param rows the height of its grid
 * @param cols the width of its grid
 * @param cells row by row, from west to east
 */
public record DungeonFloor(String name, int rows, int cols, List<Cell> cells) {
    /** Sorts the cells, so that their order in a file changes nothing, and lets the grid grow to hold them. */
    public DungeonFloor {
        List<Cell> sorted = new ArrayList<>(cells);
        sorted.sort((a, b) -> a.position().row() != b.position().row()
                ? Integer.compare(a.position().row(), b.position().row())
                : Integer.compare(a.position().col(), b.position().col()));
        cells = List.copyOf(sorted);
        for (Cell cell : cells) {
            rows = Math.max(rows, cell.position().row() + 1);
            cols = Math.max(cols, cell.position().col() + 1);
        }
    }
}
