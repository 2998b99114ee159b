package dev.temples.compiler.report.rooms;

import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.StateKeys;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.model.Direction;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a floor's doors. One that is the same both ways is a corridor; any other is an arrow for each way, with its own bars. */
record DoorPainter(Temple temple, Badges badges, RoomGrid grid, Canvas canvas) {
    private static final int LANE_OFFSET = 13;

    /** Draws the door on the east or south side of a cell, if there is one. */
    void paint(Position cell, Direction side) {
        Doorway doorway = Doorway.at(temple, cell, side);
        if (doorway == null) {
            return;
        }
        Position beyond = cell.step(side);
        World world = World.of(temple);
        canvas.groupAt((grid.x(cell) + grid.x(beyond)) / 2, (grid.y(cell) + grid.y(beyond)) / 2);
        canvas.add(" class=\"door\" data-state=\"{}\">", StateKeys.door(world.number(cell), world.number(beyond)));
        if (doorway.shared() != null) {
            paintCorridor(doorway.shared(), side);
        } else {
            boolean twoLanes = doorway.forth() != null && doorway.back() != null;
            canvas.explain(twoLanes ? Symbol.ONE_WAY_LOCK : Symbol.ONE_WAY);
            paintLane(doorway.forth(), side, twoLanes ? LANE_OFFSET : 0);
            paintLane(doorway.back(), side.opposite(), twoLanes ? LANE_OFFSET : 0);
        }
        canvas.add("</g>\n");
    }

    private void paintCorridor(Passage passage, Direction side) {
        canvas.add(
                "<path class=\"way\" d=\"{}\"/>", side == Direction.EAST ? "M-13-8h26v16h-26z" : "M-8-13h16v26h-16z");
        if (passage.isFree()) {
            canvas.explain(Symbol.DOOR);
            return;
        }
        List<Badge> barriers = badges.barriers(passage);
        int length = 0;
        for (Badge barrier : barriers) {
            length += extent(barrier, side);
        }
        paintBarriers(passage, barriers, side, -length / 2, 0);
    }

    /** Each lane keeps to the right of its way of travel. */
    private void paintLane(@Nullable Passage passage, Direction way, int offset) {
        if (passage != null) {
            canvas.add("<path class=\"lane\" d=\"M-14-4h23v-5l12 9-12 9v-5h-23z\"");
            canvas.add(" transform=\"rotate({}) translate(0 {})\"/>", degrees(way), offset);
            paintBarriers(passage, badges.barriers(passage), way, offset - Canvas.BARRIER / 2, -3);
        }
    }

    /** Draws badges in a line that runs to the right of a way of travel, from this far to its right and ahead. */
    private void paintBarriers(Passage passage, List<Badge> barriers, Direction way, int right, int ahead) {
        int start = right;
        for (Badge barrier : barriers) {
            int middle = start + extent(barrier, way) / 2;
            int x = ahead * way.colStep() - middle * way.rowStep();
            int y = ahead * way.rowStep() + middle * way.colStep();
            boolean turned = barrier.symbol() == Symbol.SHORTCUT;
            if (turned) {
                Direction own = passage.direction().orElseThrow();
                Direction opening = passage.lock().orElseThrow().near().equals(passage.from()) ? own : own.opposite();
                canvas.add("<g transform=\"rotate({} {} {})\">", degrees(opening), x, y);
            }
            canvas.drawBarrier(barrier, x, y, Captions.passage(temple, passage));
            canvas.add(turned ? "</g>" : "");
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
