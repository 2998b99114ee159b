package dev.temples.audit;

import dev.temples.explain.Source;
import dev.temples.internal.Wording;
import dev.temples.model.Area;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Step;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileSteps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What sentences call a temple's rooms, things and passages. A map's are named as its editor shows them. */
public final class Labels {
    private static final int MOST_NAMED = 3;

    private Labels() {}

    /** Such as {@code 1F (0,2)}, or on a map {@code tile 12,7 of Cellar}, where the column comes first. For a hero with a body it is a pixel. */
    public static String position(Temple temple, Position position) {
        return temple.map().isPresent()
                ? temple.map().get().gait().unit() + " " + position.col() + "," + position.row() + " of "
                        + position.floor()
                : position.label();
    }

    /** Such as {@code tile 12,7 of Cellar}. */
    public static String tile(Position tile) {
        return "tile " + tile.col() + "," + tile.row() + " of " + tile.floor();
    }

    /** Such as {@code Pantry, 1F (0,0)}, or on a map the tile that names the area. */
    public static String room(Temple temple, Position room) {
        return temple.map().isPresent()
                ? position(temple, room)
                : temple.room(room).label();
    }

    /** Such as {@code Door 41 at tile 12,7 of Cellar}. */
    public static String thing(Temple temple, Thing thing) {
        return thing.name() + " at " + position(temple, thing.tile());
    }

    /** Such as {@code the west door of Porch, 1F (0,1)}. */
    public static String passage(Temple temple, Passage passage) {
        return passage(temple, passage, room(temple, passage.from()));
    }

    static String passage(Temple temple, Passage passage, String from) {
        Optional<Thing> thing = thingOf(passage);
        if (thing.isPresent()) {
            return thing(temple, thing.get());
        }
        if (passage.step().isPresent()) {
            Step step = passage.step().get();
            return (isLedge(temple, passage) ? "the ledge at " : "the floor at ") + position(temple, step.toTile());
        }
        if (passage.kind() == Passage.Kind.PASSAGE) {
            return "the passage from " + from + " to " + room(temple, passage.to());
        }
        Room room = temple.room(passage.from());
        if (passage.direction().isPresent()
                && passage.lock().isPresent()
                && passage.lock().get().isShortcut()) {
            return "the " + passage.direction().get().keyword() + " shortcut of " + from;
        }
        boolean titleIsKind = passage.direction().isEmpty()
                && room.title().contains(room.type().isStairs() ? "the stairs" : "the " + passage.title());
        return titleIsKind ? from : "the " + passage.title() + " of " + from;
    }

    /** The door that a passage of a map enters, or else the warp that it rides. */
    static Optional<Thing> thingOf(Passage passage) {
        Thing found = null;
        for (Thing thing : passage.things()) {
            if (thing.kind() == Thing.Kind.DOOR && isBarred(thing)) {
                return Optional.of(thing);
            }
            found = thing.kind() == Thing.Kind.WARP ? thing : found;
        }
        return Optional.ofNullable(found);
    }

    static boolean isBarred(Thing door) {
        return door.lock().isPresent()
                || !door.needs().isAlways()
                || !door.openedBy().isAlways();
    }

    /** Whether a passage of a map steps onto a ledge, or jumps it. */
    public static boolean isLedge(Temple temple, Passage passage) {
        Optional<Area> area =
                passage.step().isPresent() ? temple.areaAt(passage.step().get().toTile()) : Optional.empty();
        return area.isPresent()
                && (area.get().ledge().isPresent()
                        || TileSteps.jumps(temple, passage.step().get()));
    }

    /** The room by its name alone where that is enough, such as {@code Porch}. */
    static String briefly(Temple temple, Position position) {
        Room room = temple.room(position);
        int namesakes = 0;
        for (Room other : temple.rooms()) {
            namesakes += other.name().equals(room.name()) ? 1 : 0;
        }
        return room.name().isPresent() && namesakes == 1 && temple.map().isEmpty()
                ? room.title()
                : room(temple, position);
    }

    static String rooms(List<Room> rooms) {
        List<String> labels = new ArrayList<>();
        for (Room room : rooms.subList(0, Math.min(MOST_NAMED, rooms.size()))) {
            labels.add(room.label());
        }
        return some(labels, rooms.size(), "more room");
    }

    static String things(Temple temple, List<Thing> things) {
        List<String> labels = new ArrayList<>();
        for (Thing thing : things.subList(0, Math.min(MOST_NAMED, things.size()))) {
            labels.add(thing(temple, thing));
        }
        return some(labels, things.size(), "more thing");
    }

    /** Such as {@code Pantry, 1F (0,0)} or {@code Chest 3 at tile 2,5 of Cellar}. */
    static String sources(Temple temple, List<Source> sources) {
        List<Room> rooms = new ArrayList<>();
        List<Thing> things = new ArrayList<>();
        for (Source source : sources) {
            if (source.thing().isPresent()) {
                things.add(source.thing().get());
            } else {
                rooms.add(temple.room(source.position()));
            }
        }
        return things.isEmpty() ? rooms(rooms) : things(temple, things);
    }

    /** Labels have commas of their own, so semicolons part them. */
    private static String some(List<String> labels, int count, String more) {
        if (count > labels.size()) {
            labels.add(Wording.count(count - labels.size(), more));
        }
        return Wording.joined(labels, "; ", " and ");
    }
}
