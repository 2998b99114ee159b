package dev.temples.audit;

import dev.temples.internal.Wording;
import dev.temples.model.Floor;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;

/** A floor, trimmed, fits the map screen. */
final class FloorSizeRule {
    private static final int LARGEST = 9;

    private FloorSizeRule() {}

    static void check(Temple temple, List<Finding> findings) {
        for (Floor floor : temple.floors()) {
            int rows = floor.rows() - floor.firstRow();
            int cols = floor.cols() - floor.firstCol();
            if (rows > LARGEST || cols > LARGEST) {
                List<Position> outside = new ArrayList<>();
                int lastRow = floor.firstRow() + LARGEST - 1;
                int lastCol = floor.firstCol() + LARGEST - 1;
                for (Room room : floor.rooms()) {
                    if (room.position().row() > lastRow || room.position().col() > lastCol) {
                        outside.add(room.position());
                    }
                }
                findings.add(new Finding(
                        Rule.FLOOR_SIZE,
                        floor.name() + " spans " + Wording.count(rows, "row") + " and " + Wording.count(cols, "column")
                                + ", and a floor should fit " + LARGEST + "x" + LARGEST,
                        outside));
            }
        }
    }
}
