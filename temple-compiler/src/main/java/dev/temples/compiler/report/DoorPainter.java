package dev.temples.compiler.report;

import dev.temples.internal.Wording;
import dev.temples.model.Direction;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import java.util.List;

/** Draws doors. One that is the same both ways is a corridor; any other is an arrow for each way, with its own bars. */
final class DoorPainter {
    private static final int BADGE = 22;
    private static final int LANE_OFFSET = 13;

    private final Temple temple;
    private final RoomIndex index;

    DoorPainter(Temple temple, RoomIndex index) {
        this.temple = temple;
        this.index = index;
    }

    /** Draws the door on the east or south side of a cell, if there is one. */
    void paint(Position cell, Direction side, Grid grid, Canvas canvas) {
        Doorway doorway = Doorway.at(temple, cell, side);
        if (doorway == null) {
            return;
        }
        Position beyond = cell.step(side);
        Markup svg = canvas.groupAt((grid.x(cell) + grid.x(beyond)) / 2, (grid.y(cell) + grid.y(beyond)) / 2);
        svg.raw(" class=\"door\"")
                .attribute(StateKeys.ATTRIBUTE, StateKeys.door(index.of(cell), index.of(beyond)))
                .raw(">");
        if (doorway.shared() != null) {
            paintCorridor(doorway.shared(), side, canvas);
        } else {
            boolean twoLanes = doorway.forth() != null && doorway.back() != null;
            canvas.explain(twoLanes ? Symbol.ONE_WAY_LOCK : Symbol.ONE_WAY);
            if (doorway.forth() != null) {
                paintLane(doorway.forth(), side, twoLanes ? LANE_OFFSET : 0, canvas);
            }
            if (doorway.back() != null) {
                paintLane(doorway.back(), side.opposite(), twoLanes ? LANE_OFFSET : 0, canvas);
            }
        }
        svg.raw("</g>\n");
    }

    private static void paintCorridor(Passage passage, Direction side, Canvas canvas) {
        canvas.svg.raw(
                side == Direction.EAST
                        ? "<path class=\"way\" d=\"M-13-8h26v16h-26z\"/>"
                        : "<path class=\"way\" d=\"M-8-13h16v26h-16z\"/>");
        if (passage.isFree()) {
            canvas.explain(Symbol.DOOR);
            return;
        }
        int start = -(Doorway.barriers(passage).size() - 1) * BADGE / 2;
        int acrossX = side.rowStep();
        int acrossY = side.colStep();
        paintBarriers(passage, canvas, start * acrossX, start * acrossY, acrossX, acrossY);
    }

    /** Each lane keeps to the right of its way of travel. */
    private static void paintLane(Passage passage, Direction way, int offset, Canvas canvas) {
        int rightX = -way.rowStep();
        int rightY = way.colStep();
        canvas.svg.raw("<path class=\"lane\" d=\"M-14-4h23v-5l12 9-12 9v-5h-23z\" transform=\"rotate(");
        canvas.svg.number(way == Direction.WEST ? 180 : way.rowStep() * 90L);
        canvas.svg.raw(") translate(0 ").number(offset).raw(")\"/>");
        int x = offset * rightX - 3 * way.colStep();
        int y = offset * rightY - 3 * way.rowStep();
        paintBarriers(passage, canvas, x, y, rightX, rightY);
    }

    /** Draws a badge for each thing that bars a passage, in a line from a point. */
    static void paintBarriers(Passage passage, Canvas canvas, int x, int y, int stepX, int stepY) {
        List<Symbol> barriers = Doorway.barriers(passage);
        for (int i = 0; i < barriers.size(); i++) {
            canvas.svg.raw("<g");
            if (i == 0 && passage.lock().isPresent()) {
                canvas.svg.attribute(
                        StateKeys.ATTRIBUTE, StateKeys.lock(passage.lock().get()));
            }
            canvas.svg.raw(">").element("title", Wording.capitalised(Captions.passage(passage)));
            canvas.draw(barriers.get(i), x + i * stepX * BADGE, y + i * stepY * BADGE, BADGE);
            canvas.svg.raw("</g>");
        }
    }
}
