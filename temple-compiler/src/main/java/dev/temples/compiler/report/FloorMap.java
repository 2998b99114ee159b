package dev.temples.compiler.report;

import dev.temples.compiler.source.CheckedTemple;
import dev.temples.internal.Wording;
import dev.temples.model.Direction;
import dev.temples.model.Floor;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;

/** The drawing of a floor, without its row and column numbers. */
record FloorMap(String name, Grid grid, Picture picture) {

    /** Draws every floor, bottom to top. */
    static List<FloorMap> of(CheckedTemple checked, RoomIndex index) {
        Temple temple = checked.temple();
        RoomPainter rooms = new RoomPainter(temple, index);
        DoorPainter doors = new DoorPainter(temple, index);
        FatalMove fatal = FatalMove.of(checked.solution());
        List<FloorMap> maps = new ArrayList<>();
        for (Floor floor : temple.floors()) {
            Canvas canvas = new Canvas();
            Grid grid = Grid.of(floor);
            grid.drawLines(canvas.svg);
            for (Room room : floor.rooms()) {
                rooms.paint(room, grid, canvas);
            }
            for (Room room : floor.rooms()) {
                doors.paint(room.position(), Direction.EAST, grid, canvas);
                doors.paint(room.position(), Direction.SOUTH, grid, canvas);
            }
            if (fatal != null && fatal.from().floor().equals(floor.name())) {
                mark(fatal, Captions.loss(checked.solution()), grid, canvas);
            }
            maps.add(new FloorMap(floor.name(), grid, canvas.finish(grid.width(), grid.height())));
        }
        return maps;
    }

    /** Rings the door of the fatal move, or its room if it uses no door. */
    private static void mark(FatalMove fatal, String title, Grid grid, Canvas canvas) {
        Position from = fatal.from();
        Position to = fatal.side() == null ? from : from.step(fatal.side());
        Markup svg = canvas.groupAt((grid.x(from) + grid.x(to)) / 2, (grid.y(from) + grid.y(to)) / 2);
        svg.raw(" class=\"fatal\">").element("title", Wording.capitalised(title));
        if (fatal.side() == null) {
            svg.raw(RoomPainter.rectangle("ring", -5, 9));
            canvas.draw(Symbol.FATAL, Grid.ROOM_WIDTH / 2 + 2, Grid.ROOM_HEIGHT / 2 + 2, 24);
        } else {
            boolean upright = from.col() == to.col();
            svg.raw(
                    upright
                            ? "<rect x=\"-30\" y=\"-17\" width=\"60\" height=\"34\" rx=\"17\"/>"
                            : "<rect x=\"-17\" y=\"-30\" width=\"34\" height=\"60\" rx=\"17\"/>");
            canvas.draw(Symbol.FATAL, upright ? 38 : 0, upright ? 0 : 38, 24);
        }
        svg.raw("</g>\n");
    }
}
