package dev.temples.convert.alttp;

import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.convert.python.Call;
import dev.temples.convert.python.Expr;
import dev.temples.convert.python.Script;
import dev.temples.convert.python.Statement;
import dev.temples.convert.text.ConvertException;
import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** {@code RoomData.py}: the kind and position of each supertile's doors, in the order that {@code pos} counts. */
final class DoorKinds {
    /** What a kind of door is as a side, and the walls on which it is a shutter. */
    enum Kind {
        PLAIN(CellSide.OPEN),
        BOMBABLE(CellSide.BOMB),
        DASHABLE(CellSide.ITEM),
        TRAP(CellSide.SHUTTER),
        TRAP_NORTH_OR_WEST(CellSide.SHUTTER),
        TRAP_SOUTH_OR_EAST(CellSide.SHUTTER);

        final CellSide side;

        Kind(CellSide side) {
            this.side = side;
        }

        boolean seals(Direction wall) {
            boolean northOrWest = wall == Direction.NORTH || wall == Direction.WEST;
            return this == TRAP || this == (northOrWest ? TRAP_NORTH_OR_WEST : TRAP_SOUTH_OR_EAST);
        }
    }

    /** A door's kind, and its position's name without the prefix and the layer. */
    record Entry(Kind kind, String position) {
        static final Entry NONE = new Entry(Kind.PLAIN, "");
    }

    private static final Map<String, Kind> KINDS = kinds();

    private final Map<Integer, List<Entry>> rooms = new HashMap<>();

    DoorKinds(Script script) {
        for (Expr row : script.table("create_rooms", "world.rooms").items()) {
            Expr.Chain room = row.chain("Room");
            List<Entry> doors = new ArrayList<>();
            for (Call door : room.rest()) {
                if (!door.name().equals("door")) {
                    throw door.unknown();
                }
                doors.add(new Entry(
                        door.argument(1).oneOf(KINDS, "door kind"),
                        door.argument(0).name().replace("Position.", "").replace("2", "")));
            }
            rooms.put(room.first().argument(1).number(), doors);
        }
        for (Statement statement : script.body("create_rooms")) {
            // A nested statement depends on a randomizer option, and none of those is on in the original game.
            if (!statement.nested() && !statement.startsWith("if") && !statement.startsWith("world.rooms")) {
                swap(statement.expression().chain("world.get_room"));
            }
        }
    }

    Entry at(int supertile, Expr position) {
        List<Entry> doors = rooms.getOrDefault(supertile, List.of());
        return doors.get(index(doors, position));
    }

    private void swap(Expr.Chain chain) {
        List<Entry> doors = rooms.getOrDefault(chain.first().argument(0).number(), List.of());
        for (Call call : chain.rest()) {
            if (!call.name().equals("swap")) {
                throw call.unknown();
            }
            Collections.swap(doors, index(doors, call.argument(0)), index(doors, call.argument(1)));
        }
    }

    private static int index(List<Entry> doors, Expr position) {
        if (position.number() < 0 || position.number() >= doors.size()) {
            throw new ConvertException(
                    position.location(), "RoomData.py gives this supertile no door number " + position.number());
        }
        return position.number();
    }

    private static Map<String, Kind> kinds() {
        Map<String, Kind> kinds = new HashMap<>();
        BiConsumer<Kind, String> define =
                (kind, names) -> Arrays.stream(names.split(" ")).forEach(name -> kinds.put("DoorKind." + name, kind));
        // Locks are plain here: Doors.py marks them, and tells a Big Key door's back from a small lock.
        define.accept(Kind.PLAIN, "SmallKey BigKey StairKey StairKey2 StairKeyLow HauntedStairKey");
        define.accept(Kind.PLAIN, "Normal NormalLow NormalLow2 Waterfall Hidden Warp UnknownD6 FF");
        define.accept(Kind.PLAIN, "EntranceLow DungeonEntrance DungeonEntranceLow IncognitoEntrance DungeonChanger");
        define.accept(Kind.PLAIN, "CaveEntrance CaveEntranceLow CaveEntranceLow08 ToggleFlag");
        define.accept(Kind.BOMBABLE, "Bombable BombableEntrance");
        define.accept(Kind.DASHABLE, "Dashable BlastWall");
        define.accept(Kind.TRAP, "Trap TrapLowE3");
        define.accept(Kind.TRAP_NORTH_OR_WEST, "TrapTriggerable TrapTriggerableLow");
        define.accept(Kind.TRAP_SOUTH_OR_EAST, "Trap2");
        return kinds;
    }
}
