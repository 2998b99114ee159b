package dev.temples.compiler.report.rooms;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Grid;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.internal.Wording;
import dev.temples.model.Direction;
import dev.temples.model.Floor;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.moves.Move;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The maps of a temple whose rooms are the cells of a grid. */
public final class RoomAtlas implements Atlas {
    private final CheckedTemple checked;
    private final List<Move> moves;
    private final List<FloorMap> floors = new ArrayList<>();
    private final List<RoomGrid> grids = new ArrayList<>();
    private final Map<String, Integer> floorNumbers = new HashMap<>();

    /** Draws every floor. The moves are those that the page steps through. */
    public RoomAtlas(CheckedTemple checked, List<Move> moves, Badges badges) {
        this.checked = checked;
        this.moves = moves;
        Temple temple = checked.temple();
        Plates plates = new Plates(temple, badges);
        RoomPainter rooms = new RoomPainter(temple, badges, plates);
        DoorPainter doors = new DoorPainter(temple, badges);
        FatalMove fatal = FatalMove.of(checked.solution());
        for (Floor floor : temple.floors()) {
            Canvas canvas = new Canvas();
            RoomGrid grid = RoomGrid.of(floor, plates.most(floor));
            grid.drawLines(canvas.svg);
            for (Room room : floor.rooms()) {
                rooms.paint(room, grid, canvas);
            }
            for (Room room : floor.rooms()) {
                doors.paint(room.position(), Direction.EAST, grid.cells(), canvas);
                doors.paint(room.position(), Direction.SOUTH, grid.cells(), canvas);
            }
            if (fatal != null && fatal.from().floor().equals(floor.name())) {
                mark(fatal, Captions.loss(checked.solution()), grid, canvas);
            }
            floorNumbers.put(floor.name(), floors.size());
            grids.add(grid);
            Grid cells = grid.cells();
            floors.add(new FloorMap(floor.name(), cells, canvas.finish(cells.width(), cells.height())));
        }
    }

    /** Rings the door of the fatal move, or its room if it uses no door. */
    private static void mark(FatalMove fatal, String title, RoomGrid grid, Canvas canvas) {
        Position from = fatal.from();
        Position to = fatal.side() == null ? from : from.step(fatal.side());
        Grid cells = grid.cells();
        Markup svg = canvas.groupAt((cells.x(from) + cells.x(to)) / 2, (cells.y(from) + cells.y(to)) / 2);
        svg.raw(" class=\"fatal\">").element("title", Wording.capitalised(title));
        if (fatal.side() == null) {
            grid.outline("", -5, 9, svg);
            canvas.draw(Symbol.FATAL, RoomGrid.ROOM_WIDTH / 2 + 2, grid.roomHeight() / 2 + 2, 24);
        } else if (from.col() == to.col()) {
            svg.rectangle("", -30, -17, 60, 34, 17);
            canvas.draw(Symbol.FATAL, 38, 0, 24);
        } else {
            svg.rectangle("", -17, -30, 34, 60, 17);
            canvas.draw(Symbol.FATAL, 0, 38, 24);
        }
        svg.raw("</g>\n");
    }

    @Override
    public List<FloorMap> floors() {
        return floors;
    }

    @Override
    public int spot(Position cell) {
        return World.of(checked.temple()).number(cell);
    }

    @Override
    public List<Integer> pin(Position cell) {
        return List.of();
    }

    @Override
    public JsonTree cards() {
        return RoomCards.of(checked.source());
    }

    @Override
    public List<JsonTree> course() {
        Position cell = checked.temple().entrance().orElseThrow().position();
        List<JsonTree> course = new ArrayList<>(List.of(corner(cell)));
        for (Move move : moves) {
            cell = move instanceof Move.Open ? cell : move.room();
            course.add(corner(cell));
        }
        return course;
    }

    private JsonTree corner(Position cell) {
        int floor = floorNumbers.getOrDefault(cell.floor(), 0);
        RoomGrid grid = grids.get(floor);
        int x = grid.cells().x(cell) - RoomGrid.ROOM_WIDTH / 2 + 2;
        return JsonTree.list().add(List.of(floor, x, grid.cells().y(cell) - grid.roomHeight() / 2 + 2));
    }

    @Override
    public int stride() {
        return 0;
    }
}
