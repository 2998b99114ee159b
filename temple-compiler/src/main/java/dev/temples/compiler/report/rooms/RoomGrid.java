package dev.temples.compiler.report.rooms;

import dev.temples.compiler.report.draw.Axis;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.model.Floor;
import dev.temples.model.Position;
import dev.temples.model.Room;
import java.util.BitSet;

/** The grid of a floor. All its rooms are as tall as the one with the most plates needs. */
record RoomGrid(Axis rows, Axis columns, int roomHeight) {
    static final int ROOM_WIDTH = 94;
    static final int PLATE_HEIGHT = 19;

    private static final int BARE_HEIGHT = 74;
    private static final int GAP = 26;

    static RoomGrid of(Floor floor, int plates) {
        BitSet rows = new BitSet();
        BitSet columns = new BitSet();
        for (Room room : floor.rooms()) {
            rows.set(room.position().row());
            columns.set(room.position().col());
        }
        int height = BARE_HEIGHT + plates * PLATE_HEIGHT;
        return new RoomGrid(Axis.of(rows, height + GAP), Axis.of(columns, ROOM_WIDTH + GAP), height);
    }

    /** The middle of a cell. */
    int x(Position cell) {
        return columns.centre(cell.col());
    }

    int y(Position cell) {
        return rows.centre(cell.row());
    }

    /** Draws a rectangle that lies this far inside the edge of the room at the origin. */
    void outline(String style, int inset, int radius, Canvas svg) {
        int width = ROOM_WIDTH - 2 * inset;
        int height = roomHeight - 2 * inset;
        svg.rectangle(style, -width / 2, -height / 2, width, height, radius);
    }

    void drawLines(Markup svg) {
        svg.add("<path class=\"grid\" d=\"");
        for (int slot = 0; slot <= columns.size(); slot++) {
            svg.add("M{} {}V{}", columns.edge(slot), rows.edge(0), rows.edge(rows.size()));
        }
        for (int slot = 0; slot <= rows.size(); slot++) {
            svg.add("M{} {}H{}", columns.edge(0), rows.edge(slot), columns.edge(columns.size()));
        }
        svg.add("\"/>\n");
    }
}
