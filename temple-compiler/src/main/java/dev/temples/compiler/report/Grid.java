package dev.temples.compiler.report;

import dev.temples.model.Floor;
import dev.temples.model.Position;
import dev.temples.model.Room;
import java.util.BitSet;

/** Where each cell of a floor lies in its drawing. */
record Grid(Axis rows, Axis columns) {
    static final int ROOM_WIDTH = 94;
    static final int ROOM_HEIGHT = 74;

    private static final int GAP = 26;

    static Grid of(Floor floor) {
        BitSet rows = new BitSet();
        BitSet columns = new BitSet();
        for (Room room : floor.rooms()) {
            rows.set(room.position().row());
            columns.set(room.position().col());
        }
        return new Grid(Axis.of(rows, ROOM_HEIGHT + GAP), Axis.of(columns, ROOM_WIDTH + GAP));
    }

    int width() {
        return columns.length();
    }

    int height() {
        return rows.length();
    }

    int x(Position cell) {
        return columns.centre(cell.col());
    }

    int y(Position cell) {
        return rows.centre(cell.row());
    }

    void drawLines(Markup svg) {
        svg.raw("<path class=\"grid\" d=\"");
        for (int slot = 0; slot <= columns.size(); slot++) {
            svg.raw("M").number(columns.edge(slot)).raw(" ").number(rows.edge(0));
            svg.raw("V").number(rows.edge(rows.size()));
        }
        for (int slot = 0; slot <= rows.size(); slot++) {
            svg.raw("M").number(columns.edge(0)).raw(" ").number(rows.edge(slot));
            svg.raw("H").number(columns.edge(columns.size()));
        }
        svg.raw("\"/>\n");
    }

    /** Draws the row and column numbers that messages use. */
    void drawNumbers(Markup svg) {
        svg.raw("<g class=\"axis\">");
        for (int slot = 0; slot < columns.size(); slot++) {
            int line = columns.line(slot);
            svg.label("", columns.centre(line), Axis.MARGIN - 7, Integer.toString(line));
        }
        for (int slot = 0; slot < rows.size(); slot++) {
            int line = rows.line(slot);
            svg.label("", Axis.MARGIN / 2 + 1, rows.centre(line) + 4, Integer.toString(line));
        }
        svg.raw("</g>\n");
    }
}
