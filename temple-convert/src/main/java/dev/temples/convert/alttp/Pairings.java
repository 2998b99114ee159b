package dev.temples.convert.alttp;

import dev.temples.convert.python.Expr;
import dev.temples.convert.python.Script;
import dev.temples.convert.text.ConvertException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code DoorShuffle.py}: where each exit leads in the original game. */
final class Pairings {
    private static final List<String> DOOR_TO_DOOR = List.of(
            "spiral_staircases",
            "straight_staircases",
            "open_edges",
            "ladders",
            "interior_doors",
            "default_door_connections",
            "default_one_way_connections");
    private static final List<String> EXIT_TO_AREA =
            List.of("logical_connections", "vanilla_logical_connections", "falldown_pits", "dungeon_warps");

    private final Map<String, Expr> farDoors = new HashMap<>();
    private final Map<String, Expr> landings = new HashMap<>();

    Pairings(Script script) {
        for (String table : DOOR_TO_DOOR) {
            for (Expr row : script.table(table).items()) {
                List<Expr> pair = row.tuple(2);
                put(farDoors, pair.get(0), pair.get(1));
                put(farDoors, pair.get(1), pair.get(0));
            }
        }
        for (String table : EXIT_TO_AREA) {
            for (Expr row : script.table(table).items()) {
                put(landings, row.tuple(2).get(0), row.tuple(2).get(1));
            }
        }
    }

    /** The name of the door at the other end. */
    Optional<Expr> farDoor(Door door) {
        return Optional.ofNullable(farDoors.get(door.name()));
    }

    /** The name of the area that a path, a hole or a warp leads to. */
    Optional<Expr> landing(Door door) {
        return Optional.ofNullable(landings.get(door.name()));
    }

    private static void put(Map<String, Expr> table, Expr exit, Expr target) {
        Expr earlier = table.put(exit.string(), target);
        if (earlier != null && !earlier.string().equals(target.string())) {
            throw new ConvertException(
                    exit.location(), exit.string() + " leads to both " + earlier.string() + " and " + target.string());
        }
    }
}
