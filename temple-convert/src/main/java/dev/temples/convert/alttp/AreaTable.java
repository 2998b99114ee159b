package dev.temples.convert.alttp;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.Spelling;
import dev.temples.convert.python.Call;
import dev.temples.convert.python.Expr;
import dev.temples.convert.python.Script;
import dev.temples.convert.text.ConvertException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** {@code Regions.py}: each dungeon's areas, with their exits and the places where items lie. */
final class AreaTable {
    private final Map<String, List<Call>> dungeons = new TreeMap<>();
    private final Set<String> events = new HashSet<>();

    AreaTable(Script script) {
        for (Expr row : script.table("create_dungeon_regions", "world.regions").items()) {
            Call region = row.call("create_dungeon_region");
            // A portal is the randomizer's stand-in for the doorstep outside, not a room.
            if (!region.argument(1).string().endsWith(" Portal")) {
                dungeons.computeIfAbsent(region.argument(2).string(), unused -> new ArrayList<>())
                        .add(region);
            }
        }
        script.table("dungeon_events").items().forEach(event -> events.add(event.string()));
    }

    /** The tables' spelling of a dungeon's name, which may be typed in any case and with any punctuation. */
    String dungeonCalled(String typed, Location location) {
        return dungeons.keySet().stream()
                .filter(name -> letters(name).equals(letters(typed)))
                .findFirst()
                .orElseThrow(() -> new ConvertException(
                        location,
                        "the tables have no dungeon called " + Spelling.quote(typed) + "; they have "
                                + String.join(", ", dungeons.keySet())));
    }

    List<Area> areasOf(String dungeon, DoorTable doors) {
        List<Area> areas = new ArrayList<>();
        for (Call region : dungeons.getOrDefault(dungeon, List.of())) {
            List<Expr> exits = region.optional(4, "exits").map(Expr::items).orElse(List.of());
            areas.add(new Area(
                    region.argument(1).string(),
                    exits.stream().map(doors::door).toList(),
                    region.optional(3, "locations").map(Expr::items).orElse(List.of()),
                    region.location()));
        }
        return areas;
    }

    /** Whether a location is a switch or the like, not an item. */
    boolean isEvent(String location) {
        return events.contains(location);
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }
}
