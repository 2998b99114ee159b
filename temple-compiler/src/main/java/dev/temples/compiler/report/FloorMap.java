package dev.temples.compiler.report;

import dev.temples.compiler.diagnostic.Wording;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.model.Direction;
import dev.temples.model.Floor;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A floor, drawn once for both the page and its own file.
 *
 * @param body SVG elements, which need {@code map.css} and the definitions of the symbols
 * @param symbols those that the legend must explain
 */
record FloorMap(Floor floor, String body, int width, int height, Set<Symbol> symbols) {

    /** Draws every floor, bottom to top. */
    static List<FloorMap> of(CheckedTemple checked, RoomIndex index) {
        Temple temple = checked.temple();
        RoomPainter rooms = new RoomPainter(temple, index);
        DoorPainter doors = new DoorPainter(temple, index);
        FatalMove fatal = FatalMove.of(checked.solution());
        List<FloorMap> maps = new ArrayList<>();
        for (Floor floor : temple.floors()) {
            Canvas canvas = new Canvas(floor);
            canvas.drawGrid();
            for (Room room : floor.rooms()) {
                rooms.paint(room, canvas);
            }
            for (Room room : floor.rooms()) {
                doors.paint(room.position(), Direction.EAST, canvas);
                doors.paint(room.position(), Direction.SOUTH, canvas);
            }
            if (fatal != null && fatal.from().floor().equals(floor.name())) {
                mark(fatal, Words.loss(checked.solution()), canvas);
            }
            maps.add(new FloorMap(floor, canvas.svg.toString(), canvas.width(), canvas.height(), canvas.symbols()));
        }
        return maps;
    }

    /** Rings the door of the fatal move, or its room if it uses no door. */
    private static void mark(FatalMove fatal, String title, Canvas canvas) {
        Position from = fatal.from();
        Position to = fatal.side() == null ? from : from.step(fatal.side());
        Markup svg = canvas.groupAt(
                (canvas.centreX(from) + canvas.centreX(to)) / 2, (canvas.centreY(from) + canvas.centreY(to)) / 2);
        svg.raw(" class=\"fatal\">").element("title", Wording.capitalised(title));
        if (fatal.side() == null) {
            svg.raw(RoomPainter.rectangle("ring", -5, 9));
            canvas.draw(Symbol.FATAL, Canvas.ROOM_WIDTH / 2 + 2, Canvas.ROOM_HEIGHT / 2 + 2, 24);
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
