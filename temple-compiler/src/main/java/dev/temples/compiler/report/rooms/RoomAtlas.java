package dev.temples.compiler.report.rooms;

import dev.temples.compiler.generate.JavaGenerator;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.RoomConstants;
import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Grid;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.report.draw.Spots;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.internal.Wording;
import dev.temples.model.Chore;
import dev.temples.model.Direction;
import dev.temples.model.Floor;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Move;
import dev.temples.world.Place;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The maps of a temple whose rooms are the cells of a grid. */
public final class RoomAtlas implements Atlas {
    private final CheckedTemple checked;
    private final Temple temple;
    private final Map<String, Integer> floorNumbers = new HashMap<>();
    private final List<RoomGrid> grids = new ArrayList<>();

    private @Nullable RoomConstants constants;

    /** The atlas of this temple. */
    public RoomAtlas(CheckedTemple checked) {
        this.checked = checked;
        temple = checked.temple();
    }

    @Override
    public List<String> floorNames() {
        return temple.floors().stream().map(Floor::name).toList();
    }

    @Override
    public boolean isLayout() {
        return true;
    }

    @Override
    public List<FloorMap> draw(List<Play> plays, Badges badges, Spots spots) {
        List<FloorMap> floors = new ArrayList<>();
        Plates plates = new Plates(temple, badges);
        RoomPainter rooms = new RoomPainter(temple, badges, plates);
        DoorPainter doors = new DoorPainter(temple, badges);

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
            for (int number = 0; number < plays.size(); number++) {
                Play play = plays.get(number);
                if (play.loses() && play.last().from().floor().equals(floor.name())) {
                    mark(play, number, grid, canvas);
                }
            }
            floorNumbers.put(floor.name(), floors.size());
            grids.add(grid);
            Grid cells = grid.cells();
            floors.add(new FloorMap(floor.name(), cells, canvas.finish(cells.width(), cells.height())));
        }
        return floors;
    }

    /** Rings the door of the fatal move, or its room if it uses no door. */
    private static void mark(Play play, int number, RoomGrid grid, Canvas canvas) {
        FatalMark fatal = FatalMark.of(play);
        Position from = fatal.from();
        Position to = fatal.side() == null ? from : from.step(fatal.side());
        Grid cells = grid.cells();
        Markup svg = canvas.fatalAt((cells.x(from) + cells.x(to)) / 2, (cells.y(from) + cells.y(to)) / 2, number);
        svg.raw(">").element("title", Wording.capitalised(play.ending()));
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
    public List<Integer> pin(Position position) {
        return List.of();
    }

    @Override
    public List<JsonTree> course(Play play) {
        Position cell = checked.temple().entrance().orElseThrow().position();
        List<JsonTree> course = new ArrayList<>(List.of(corner(cell)));
        for (Move move : play.steps()) {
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

    @Override
    public List<Double> body() {
        return List.of();
    }

    @Override
    public List<String> sketch(Play play, Set<String> legend) {
        return RoomSketch.of(temple, play, legend);
    }

    @Override
    public String start() {
        return "in " + temple.entrance().orElseThrow().label();
    }

    @Override
    public int placeAt(Position position) {
        return World.of(temple).number(position);
    }

    @Override
    public boolean isPassedOver(Place place) {
        return place.room().type().isLink();
    }

    @Override
    public JsonTree card(Place place, Map<String, String> facts) {
        Room room = place.room();
        constants = constants == null ? RoomConstants.of(checked.source()) : constants;
        if (room.type() == RoomType.SHOP) {
            facts.put("Sells", RoomCaptions.loot(room));
        }
        room.chore().ifPresent(chore -> facts.put("Chore", chore(chore)));
        if (!room.quests().isEmpty()) {
            facts.put("Quests", String.join(", ", room.quests()));
        }
        return JsonTree.object()
                .put("title", room.title())
                .put("type", RoomCaptions.type(room.type()) + (room.sealed() ? ", seals on entry" : ""))
                .putIf(
                        temple.rooms().size() <= JavaGenerator.MOST_ROOMS,
                        "constant",
                        ClassNames.roomEnum(temple.id()) + "." + constants.name(room.position()))
                .put("exits", JsonTree.list());
    }

    private static String chore(Chore chore) {
        String facts =
                chore.beastId().map(id -> "beast " + id).orElse("no beast yet") + ", difficulty " + chore.difficulty();
        return chore.title().isPresent() ? chore.title().get() + " (" + facts + ")" : facts;
    }

    /** Rooms are named after the first that has a name. */
    @Override
    public List<String> nameOf(List<Place> places, Optional<Passage> entry) {
        String count = places.size() == 1 ? "" : Wording.count(places.size(), "room");
        for (Place place : places) {
            Room room = place.room();
            if ((room.name().isPresent() || room.id().isPresent())
                    && (!room.type().isLink() || places.size() == 1)) {
                return List.of(room.title(), count);
            }
        }
        Room first = places.get(0).room();
        return List.of(
                first.token().map(token -> token + ", ").orElse("")
                        + first.position().label(),
                count);
    }

    /** Says which way is meant, where several lead to the same room. */
    @Override
    public void locate(Move move, JsonTree entry) {
        entry.put("room", move.room());
        Passage meant = GraphMoves.way(move).orElse(null);
        if (meant != null
                && temple.exits(meant.from()).stream()
                                .filter(way -> way.to().equals(meant.to()))
                                .count()
                        > 1) {
            entry.put("via", meant.kind());
            if (meant.kind() == Passage.Kind.PASSAGE) {
                entry.put("passage", World.of(temple).connectionOf(meant));
            }
        }
    }
}
