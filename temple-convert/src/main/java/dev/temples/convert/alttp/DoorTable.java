package dev.temples.convert.alttp;

import dev.temples.convert.python.Expr;
import dev.temples.convert.python.Script;
import dev.temples.convert.python.Statement;
import dev.temples.convert.text.ConvertException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code Doors.py}: every exit of every area, and the doors that lead outside. */
final class DoorTable {
    /** Outside the table, any of these would add a door or change who can pass it. */
    private static final List<String> CHANGES =
            List.of("create_door", "dir", "small_key", "big_key", "no_exit", "smallKey", "bigKey", "blocked");

    private final Map<String, DoorRow> rows = new HashMap<>();
    private final Set<String> entrances = new HashSet<>();

    DoorTable(Script script, DoorKinds kinds) {
        for (Expr item : script.table("create_doors", "doors").items()) {
            DoorRow row = new DoorRow(item, kinds);
            if (rows.put(row.name(), row) != null) {
                throw new ConvertException(item.location(), "a second door is called " + row.name());
            }
        }
        for (Statement statement : script.body("create_doors")) {
            if (!statement.startsWith("doors") && CHANGES.stream().anyMatch(statement::mentions)) {
                throw statement.unknown("the doors");
            }
        }
        for (Expr portal : script.table("create_portals", "dungeon_portals").items()) {
            Expr door = portal.call("create_portal").argument(2);
            entrances.add(door.call("world.get_door").argument(0).string());
        }
    }

    Door door(Expr name) {
        DoorRow row = rows.get(name.string());
        if (row == null) {
            throw new ConvertException(name.location(), "Doors.py has no door called " + name.string());
        }
        return row.door();
    }

    boolean leadsOutside(Door door) {
        return entrances.contains(door.name());
    }
}
