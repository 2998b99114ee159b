package dev.temples.compiler.report.rooms;

import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.Grid;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.StateKeys;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.model.Direction;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.world.World;
import java.util.List;

/** Draws doors. One that is the same both ways is a corridor; any other is an arrow for each way, with its own bars. */
final class DoorPainter {
    private static final int LANE_OFFSET = 13;

    private final Temple temple;
    private final Badges badges;

    DoorPainter(Temple temple, Badges badges) {
        this.temple = temple;
        this.badges = badges;
    }

    /** Draws the door on the east or south side of a cell, if there is one. */
    void paint(Position cell, Direction side, Grid grid, Canvas canvas) {
        Doorway doorway = Doorway.at(temple, cell, side);
        if (doorway == null) {
            return;
        }
        Position beyond = cell.step(side);
        Markup svg = canvas.groupAt((grid.x(cell) + grid.x(beyond)) / 2, (grid.y(cell) + grid.y(beyond)) / 2);
        World world = World.of(temple);
        String key = StateKeys.door(world.number(cell), world.number(beyond));
        svg.raw(" class=\"door\"").attribute(StateKeys.ATTRIBUTE, key).raw(">");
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

    private void paintCorridor(Passage passage, Direction side, Canvas canvas) {
        canvas.svg.raw(
                side == Direction.EAST
                        ? "<path class=\"way\" d=\"M-13-8h26v16h-26z\"/>"
                        : "<path class=\"way\" d=\"M-8-13h16v26h-16z\"/>");
        if (passage.isFree()) {
            canvas.explain(Symbol.DOOR);
            return;
        }
        List<Badge> barriers = badges.barriers(passage);
        int length = 0;
        for (Badge barrier : barriers) {
            length += extent(barrier, side);
        }
        paintBarriers(passage, barriers, side, -length / 2, 0, canvas);
    }

    /** Each lane keeps to the right of its way of travel. */
    private void paintLane(Passage passage, Direction way, int offset, Canvas canvas) {
        canvas.svg.raw("<path class=\"lane\" d=\"M-14-4h23v-5l12 9-12 9v-5h-23z\" transform=\"rotate(");
        canvas.svg.number(degrees(way)).raw(") translate(0 ").number(offset).raw(")\"/>");
        if (!passage.isFree()) {
            paintBarriers(passage, badges.barriers(passage), way, offset - Canvas.BARRIER / 2, -3, canvas);
        }
    }

    /** Draws badges in a line that runs to the right of a way of travel, from this far to its right and ahead. */
    private void paintBarriers(
            Passage passage, List<Badge> barriers, Direction way, int right, int ahead, Canvas canvas) {
        int start = right;
        for (Badge barrier : barriers) {
            int middle = start + extent(barrier, way) / 2;
            int x = ahead * way.colStep() - middle * way.rowStep();
            int y = ahead * way.rowStep() + middle * way.colStep();
            String tooltip = Captions.passage(temple, passage);
            if (barrier.symbol() == Symbol.SHORTCUT) {
                Direction own = passage.direction().orElseThrow();
                Direction opening = passage.lock().orElseThrow().near().equals(passage.from()) ? own : own.opposite();
                canvas.svg.raw("<g transform=\"rotate(" + degrees(opening) + " " + x + " " + y + ")\">");
                canvas.drawBarrier(barrier, x, y, tooltip);
                canvas.svg.raw("</g>");
            } else {
                canvas.drawBarrier(barrier, x, y, tooltip);
            }
            start += extent(barrier, way);
        }
    }

    private static int extent(Badge barrier, Direction way) {
        return way.rowStep() == 0 ? Canvas.BARRIER : Canvas.barrierWidth(barrier);
    }

    private static int degrees(Direction way) {
        return way == Direction.WEST ? 180 : way.rowStep() * 90;
    }
}
