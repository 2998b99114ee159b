package dev.temples.explain;

import dev.temples.internal.Wording;
import dev.temples.model.Area;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Side;
import dev.temples.model.Step;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.TileSteps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What sentences call a temple's places, ways and things: a layout's by their rooms, a map's as its editor shows them. */
public final class Labels {
    private static final int MOST_NAMED = 3;

    private Labels() {}

    /** Such as {@code 1F (0,2)}, or on a map {@code tile 12,7 of Cellar}, where the column comes first. */
    public static String position(Temple temple, Position at) {
        TileMap map = temple.map().orElse(null);
        return map == null ? at.label() : map.gait().unit() + " " + at.col() + "," + at.row() + " of " + at.floor();
    }

    /** Such as {@code Pantry, 1F (0,0)}, or on a map the tile that names the area. */
    public static String room(Temple temple, Position room) {
        return temple.map().isPresent()
                ? position(temple, room)
                : temple.room(room).label();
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

    /** Whether its author drew it as an object. Any other thing is known by its room. */
    public static boolean isObject(Temple temple, Thing thing) {
        return temple.thing(thing.id()).isPresent();
    }

    /** Such as {@code Door 41 at tile 12,7 of Cellar}, or {@code Pantry, 1F (0,0)} for what that room holds. */
    public static String thing(Temple temple, Thing thing) {
        if (isObject(temple, thing)) {
            return thing.name() + " at " + position(temple, thing.tile());
        }
        return switch (thing.kind()) {
            case DOOR -> "the " + thing.name() + " of " + room(temple, thing.tile());
            case WARP -> thing.name();
            default -> room(temple, thing.tile());
        };
    }

    /** Where loot is taken: {@code from Chest 3 at ...} or {@code in Pantry, ...}. */
    static String from(Temple temple, List<Thing> loot) {
        return (isObject(temple, loot.get(0)) ? "from " : "in ") + things(temple, loot);
    }

    /** A thing by the part that it plays, such as {@code the lever in Pump Room}. */
    public static String role(Temple temple, Thing thing) {
        return isObject(temple, thing) ? thing(temple, thing) : role(temple, thing, "", briefly(temple, thing.tile()));
    }

    /** The same with a clause, such as {@code the lever that sets water to low in Pump Room, 1F (0,2)}. */
    static String role(Temple temple, Thing thing, String clause, String room) {
        if (isObject(temple, thing)) {
            return thing(temple, thing);
        } else if (thing.kind() == Thing.Kind.WARP) {
            return thing.name() + clause;
        }
        if (thing.kind() == Thing.Kind.SWITCH && thing.automatic()) {
            return "the room" + clause + " (" + room + ")";
        }
        String noun = switch (thing.kind()) {
            case SWITCH -> "lever";
            case GOAL -> "win";
            default -> thing.kind().keyword();
        };
        return "the " + noun + clause + " in " + room;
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
            return (isLedge(temple, passage) ? "the ledge at " : "the floor at ") + position(temple, passage.next());
        }
        if (passage.kind() == Passage.Kind.PASSAGE) {
            return "the passage from " + from + " to " + room(temple, passage.to());
        }
        Room room = temple.room(passage.from());
        if (passage.direction().isPresent() && isShortcut(passage)) {
            return "the " + passage.direction().get().keyword() + " shortcut of " + from;
        }
        boolean titleIsKind = passage.direction().isEmpty()
                && room.title().contains(room.type().isStairs() ? "the stairs" : "the " + passage.title());
        return titleIsKind ? from : "the " + passage.title() + " of " + from;
    }

    /** Taking a way, such as {@code go west to Porch, 1F (0,1)}. */
    static String going(Temple temple, Passage way) {
        String between = "from " + room(temple, way.from()) + " to " + room(temple, way.to());
        String go = "go " + (way.direction().isPresent() ? way.direction().get().keyword() : "");
        return switch (way.kind()) {
            case DOOR -> {
                boolean oneWay = temple.room(way.from()).side(way.direction().orElseThrow()) == Side.ONE_WAY;
                yield go + (oneWay ? " through a one-way door" : "") + " to " + room(temple, way.to());
            }
            case STAIRS -> "climb " + between;
            case TELEPORT -> "ride " + between;
            case PIT -> "fall " + between;
            case PASSAGE -> "go " + between;
            case WARP -> "ride " + warping(temple, way);
            case STEP -> go + stepping(temple, way);
        };
    }

    private static String stepping(Temple temple, Passage way) {
        if (way.warp().isPresent()) {
            return " into " + warping(temple, way);
        }
        if (way.things().isEmpty()) {
            return (isLedge(temple, way) ? " over the ledge at " : " to ") + position(temple, way.next());
        }
        Thing thing = way.things().get(0);
        return (thing.kind() == Thing.Kind.DOOR ? " through " : " onto ") + thing(temple, thing);
    }

    private static String warping(Temple temple, Passage way) {
        Thing warp = way.warp().orElseThrow();
        Position landing = TileSteps.end(
                        temple, way, way.step().map(Step::toTile).orElse(way.from()))
                .orElse(way.to());
        return thing(temple, warp) + " to " + position(temple, landing);
    }

    /** The door that a way enters, or else the warp that it rides. */
    public static Optional<Thing> thingOf(Passage way) {
        for (Thing thing : way.things()) {
            if (isBarredDoor(thing)) {
                return Optional.of(thing);
            }
        }
        return way.warp();
    }

    public static boolean isBarredDoor(Thing thing) {
        return thing.kind() == Thing.Kind.DOOR
                && (thing.lock().isPresent() || !thing.condition().isAlways());
    }

    public static boolean isShortcut(Passage way) {
        return !way.locks().isEmpty() && way.locks().get(0).isShortcut();
    }

    /** Whether a way steps onto a ledge or, for a hero with a body, jumps over one. */
    static boolean isLedge(Temple temple, Passage way) {
        Step step = way.step().orElse(null);
        return step != null && (isLedge(temple, step.toTile()) || TileSteps.jumps(temple, step));
    }

    public static boolean isLedge(Temple temple, Position tile) {
        Area area = temple.areaAt(tile).orElse(null);
        return area != null && area.ledge().isPresent();
    }

    /** The places of a thing for a report to mark: the area under an object, or else those from which it is used. */
    public static List<Position> places(Temple temple, Thing thing) {
        return temple.areaAt(thing.tile()).map(area -> List.of(area.room())).orElse(thing.rooms());
    }

    /** Whether the author drew each place, so that one which is of no use is a slip. A map's scenery has floor too. */
    public static boolean hasRooms(Temple temple) {
        return temple.map().isEmpty();
    }

    public static String rooms(Temple temple, List<Position> rooms) {
        return some(rooms, room -> room(temple, room), "more room");
    }

    public static String things(Temple temple, List<Thing> things) {
        return some(things, thing -> thing(temple, thing), hasRooms(temple) ? "more room" : "more thing");
    }

    /** The first few, and how many more there are. Labels have commas of their own, so semicolons part them. */
    public static <T> String some(List<T> all, Function<T, String> label, String more) {
        List<String> labels = new ArrayList<>();
        for (T one : all.subList(0, Math.min(MOST_NAMED, all.size()))) {
            labels.add(label.apply(one));
        }
        if (all.size() > MOST_NAMED) {
            labels.add(Wording.count(all.size() - MOST_NAMED, more));
        }
        return Wording.joined(labels, "; ", " and ");
    }
}
