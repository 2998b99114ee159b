package dev.temples.convert.alttp;

import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.convert.python.Call;
import dev.temples.convert.python.Expr;
import dev.temples.convert.text.ConvertException;
import dev.temples.model.Direction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads one {@code create_door(...)} chain of {@code Doors.py}. */
final class DoorRow {
    private static final int MIDDLE = 1;
    private static final Map<String, Door.Type> TYPES = Map.of(
            "Nrml", Door.Type.DOORWAY,
            "Intr", Door.Type.DOORWAY,
            "Open", Door.Type.DOORWAY,
            "Sprl", Door.Type.STAIRS,
            "StrS", Door.Type.STAIRS,
            "Lddr", Door.Type.STAIRS,
            "Hole", Door.Type.HOLE,
            "Warp", Door.Type.WARP,
            "Lgcl", Door.Type.PATH);
    private static final Map<String, Direction> WALLS =
            Map.of("No", Direction.NORTH, "Ea", Direction.EAST, "So", Direction.SOUTH, "We", Direction.WEST);
    private static final Map<String, Integer> CLIMBS = Map.of("Up", 1, "Dn", -1, "No", 1, "So", -1);
    private static final Map<String, Integer> SLOTS = Map.of("Top", 0, "Left", 0, "Mid", MIDDLE, "Bot", 2, "Right", 2);
    private static final Map<String, Integer> QUADRANTS = Map.of("A", 0, "S", 1, "Z", 2, "X", 3);
    private static final Set<String> METHODS = Set.of(
            "dir",
            "pos",
            "ss",
            "edge",
            "small_key",
            "big_key",
            "no_exit",
            "no_entrance",
            "portal",
            "trap",
            "toggler",
            "kill");
    /** The words with which the tables name a path that takes the hookshot, the boots, the hammer or the flippers. */
    private static final List<String> ITEM_WORDS =
            List.of(" Hook Path", " Hookpath", " Hookshot", " Gap", " Bonk", " Hammer Path", " Moat", " Swim", " Wet");

    private final Call create;
    private final Map<String, Call> methods = new HashMap<>();
    private final DoorKinds kinds;

    DoorRow(Expr row, DoorKinds kinds) {
        this.kinds = kinds;
        Expr.Chain chain = row.chain("create_door");
        create = chain.first();
        for (Call call : chain.rest()) {
            if (!METHODS.contains(call.name())) {
                throw call.unknown();
            }
            methods.put(call.name(), call);
        }
    }

    String name() {
        return create.argument(1).string();
    }

    Door door() {
        Door.Type type = create.argument(2).oneOf(TYPES, "door type");
        DoorKinds.Entry entry =
                methods.containsKey("pos") ? kinds.at(supertile(), method("pos").argument(0)) : DoorKinds.Entry.NONE;
        boolean noExit = methods.containsKey("no_exit");
        return new Door(
                name(),
                type,
                screens(type, entry),
                type == Door.Type.STAIRS ? method("dir").argument(0).oneOf(CLIMBS, "direction of stairs") : 0,
                side(type, entry),
                type == Door.Type.DOORWAY && !noExit && entry.kind().seals(wall()),
                noExit,
                create.location());
    }

    private CellSide side(Door.Type type, DoorKinds.Entry entry) {
        if (methods.containsKey("big_key")) {
            return CellSide.BIG_KEY;
        }
        if (methods.containsKey("small_key")) {
            return CellSide.SMALL_KEY;
        }
        return type == Door.Type.PATH && ITEM_WORDS.stream().anyMatch(name()::contains)
                ? CellSide.ITEM
                : entry.kind().side;
    }

    private List<Screen> screens(Door.Type type, DoorKinds.Entry entry) {
        Expr spelled = create.argument(2);
        if (spelled.is("Sprl") || spelled.is("Open")) {
            Expr quadrant = spelled.is("Sprl")
                    ? method("ss").argument(0)
                    : method("edge").argument(1);
            return List.of(Screen.of(supertile(), quadrant.oneOf(QUADRANTS, "quadrant")));
        }
        if (type != Door.Type.DOORWAY && !spelled.is("StrS")) {
            return List.of();
        }
        // An interior door lies on the supertile's middle line, so its screen is the one away from the wall it faces.
        Direction wall = wall();
        boolean far = (wall == Direction.SOUTH || wall == Direction.EAST) != spelled.is("Intr");
        boolean acrossRows = wall.rowStep() != 0;
        int slot = slot(entry.position(), acrossRows);
        List<Boolean> lanes = slot == MIDDLE ? List.of(false, true) : List.of(slot > MIDDLE);
        return lanes.stream()
                .map(lane -> acrossRows ? Screen.of(supertile(), far, lane) : Screen.of(supertile(), lane, far))
                .toList();
    }

    /** Doors.py calls some doors {@code Mid} that RoomData.py puts to one side, as the game does. */
    private int slot(String position, boolean acrossRows) {
        int slot = method("dir").argument(2).oneOf(SLOTS, "place in a wall");
        if (slot == MIDDLE && position.endsWith(acrossRows ? "W" : "N")) {
            return 0;
        }
        return slot == MIDDLE && position.endsWith(acrossRows ? "E" : "S") ? 2 : slot;
    }

    private Direction wall() {
        return method("dir").argument(0).oneOf(WALLS, "wall");
    }

    private int supertile() {
        return method("dir").argument(1).numberUpTo(Screen.LAST_SUPERTILE);
    }

    private Call method(String name) {
        Call call = methods.get(name);
        if (call == null) {
            throw new ConvertException(create.location(), "the door " + name() + " lacks its ." + name + "(...)");
        }
        return call;
    }
}
