package dev.temples.compiler.report.rooms;

import dev.temples.compiler.generate.JavaGenerator;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.RoomConstants;
import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Card;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.report.draw.Spots;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.internal.Wording;
import dev.temples.model.Chore;
import dev.temples.model.Direction;
import dev.temples.model.Floor;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.world.Place;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The maps of a temple whose rooms are the cells of a grid. */
public final class RoomAtlas implements Atlas {
    private final SourcedTemple source;
    private final Temple temple;
    private final List<String> floorNames = new ArrayList<>();

    /** The atlas of this temple. */
    public RoomAtlas(SourcedTemple source) {
        this.source = source;
        temple = source.temple();
        for (Floor floor : temple.floors()) {
            floorNames.add(floor.name());
        }
    }

    @Override
    public List<String> floorNames() {
        return floorNames;
    }

    @Override
    public Maps draw(List<Play> plays, Badges badges, Spots spots) {
        List<FloorMap> floors = new ArrayList<>();
        Map<Position, JsonTree> corners = new HashMap<>();
        Plates plates = new Plates(temple, badges);
        RoomPainter rooms = new RoomPainter(temple, badges, plates);
        for (Floor floor : temple.floors()) {
            Canvas canvas = new Canvas();
            RoomGrid grid = RoomGrid.of(floor, plates.most(floor));
            grid.drawLines(canvas);
            for (Room room : floor.rooms()) {
                rooms.paint(room, grid, canvas);
                int left = grid.x(room.position()) - RoomGrid.ROOM_WIDTH / 2 + 2;
                int top = grid.y(room.position()) - grid.roomHeight() / 2 + 2;
                corners.put(room.position(), JsonTree.list().add(List.of(floors.size(), left, top)));
            }
            DoorPainter doors = new DoorPainter(temple, badges, grid, canvas);
            for (Room room : floor.rooms()) {
                doors.paint(room.position(), Direction.EAST);
                doors.paint(room.position(), Direction.SOUTH);
            }
            for (int number = 0; number < plays.size(); number++) {
                Play play = plays.get(number);
                if (play.loses() && play.last().from().floor().equals(floor.name())) {
                    mark(play, number, grid, canvas);
                }
            }
            floors.add(new FloorMap(floor.name(), grid.rows(), grid.columns(), canvas));
        }
        List<Course> courses = new ArrayList<>();
        for (Play play : plays) {
            courses.add(course(play, corners));
        }
        return new Maps(floors, "floor", true, courses);
    }

    /** Rings the door of the fatal move, or its room if it uses no door. */
    private static void mark(Play play, int number, RoomGrid grid, Canvas canvas) {
        Direction side = Doorway.sideOf(play.last());
        Position from = play.last().from();
        Position to = side == null ? from : from.step(side);
        canvas.fatalAt((grid.x(from) + grid.x(to)) / 2, (grid.y(from) + grid.y(to)) / 2, number);
        canvas.add("><title>{}</title>", Wording.capitalised(play.ending()));
        if (side == null) {
            grid.outline("", -5, 9, canvas);
            canvas.draw(Symbol.FATAL, RoomGrid.ROOM_WIDTH / 2 + 2, grid.roomHeight() / 2 + 2, 24);
        } else if (from.col() == to.col()) {
            canvas.rectangle("", -30, -17, 60, 34, 17);
            canvas.draw(Symbol.FATAL, 38, 0, 24);
        } else {
            canvas.rectangle("", -17, -30, 34, 60, 17);
            canvas.draw(Symbol.FATAL, 0, 38, 24);
        }
        canvas.add("</g>\n");
    }

    /** The hero stands at the corner of each room. */
    private Course course(Play play, Map<Position, JsonTree> corners) {
        Room entrance = temple.entrance().orElseThrow();
        List<JsonTree> steps = new ArrayList<>();
        steps.add(corners.get(entrance.position()));
        for (Move move : play.steps()) {
            steps.add(corners.get(move instanceof Move.Open ? move.from() : move.room()));
        }
        return new Course("in " + entrance.label(), steps, 0, List.of());
    }

    @Override
    public List<Integer> pin(Position position) {
        return List.of();
    }

    @Override
    public List<String> sketch(Play play, Set<String> legend) {
        Floor floor = temple.floors().get(floorNames.indexOf(play.last().from().floor()));
        return new RoomSketch(temple, play, legend).draw(floor);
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
    public List<Card> cards() {
        RoomConstants constants = RoomConstants.of(source);
        String roomEnum = ClassNames.roomEnum(temple.id());
        List<Card> cards = new ArrayList<>();
        for (Room room : temple.rooms()) {
            String type = RoomLook.name(room.type()) + (room.sealed() ? ", seals on entry" : "");
            Card card = new Card().titled(room.title(), type);
            if (temple.rooms().size() <= JavaGenerator.MOST_ROOMS) {
                card.put("constant", roomEnum + "." + constants.name(room.position()));
            }
            cards.add(card.put("exits", JsonTree.list())
                    .tell("Sells", room.type() == RoomType.SHOP ? RoomLook.loot(room) : "")
                    .tell("Chore", room.chore().isPresent() ? chore(room.chore().get()) : "")
                    .tell("Quests", String.join(", ", room.quests())));
        }
        return cards;
    }

    private static String chore(Chore chore) {
        String beast = chore.beastId().isPresent() ? "beast " + chore.beastId().get() : "no beast yet";
        String facts = beast + ", difficulty " + chore.difficulty();
        return chore.title().isPresent() ? chore.title().get() + " (" + facts + ")" : facts;
    }

    /** Rooms are named after the first that has a name. */
    @Override
    public Name nameOf(List<Place> places, @Nullable Passage entry) {
        String count = places.size() == 1 ? "" : Wording.count(places.size(), "room");
        for (Place place : places) {
            Room room = place.room();
            if (RoomLook.isNamed(room) && (!room.type().isLink() || places.size() == 1)) {
                return new Name(room.title(), count, room.title());
            }
        }
        Room first = places.get(0).room();
        String title = (first.token().isPresent() ? first.token().get() + ", " : "")
                + first.position().label();
        return new Name(title, count, title);
    }

    /** Says which way is meant, where several lead to the same room. */
    @Override
    public void locate(Move move, JsonTree entry) {
        entry.put("room", move.room());
        GraphMoves.way(move)
                .filter(this::hasTwin)
                .ifPresent(meant -> entry.put("via", meant.kind())
                        .putIf(
                                meant.kind() == Passage.Kind.PASSAGE,
                                "passage",
                                World.of(temple).connectionOf(meant)));
    }

    private boolean hasTwin(Passage meant) {
        List<Passage> exits = temple.exits(meant.from());
        return exits.stream().filter(way -> way.to().equals(meant.to())).count() > 1;
    }
}
