package dev.temples.convert.alttp;

import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.convert.python.Expr;
import dev.temples.convert.python.Script;
import dev.temples.convert.text.ConvertException;
import java.util.HashMap;
import java.util.Map;

/** {@code FillUtil.py}: what each chest holds in the original game. */
final class ChestTable {
    private static final Map<String, Chest> DUNGEON_ITEMS =
            Map.of("Small Key", Chest.SMALL_KEY, "Big Key", Chest.BIG_KEY, "Map", Chest.MAP, "Compass", Chest.COMPASS);

    private final Map<String, Chest> chests = new HashMap<>();

    ChestTable(Script script) {
        for (Map.Entry<Expr, Expr> entry : script.table("vanilla_mapping").entries()) {
            // A dungeon's own items carry its name: "Map (Ice Palace)".
            Chest item = DUNGEON_ITEMS.getOrDefault(entry.getKey().string().replaceFirst(" \\(.*", ""), Chest.OTHER);
            for (Expr location : entry.getValue().items()) {
                Chest chest =
                        item == Chest.OTHER && location.string().endsWith(" - Big Chest") ? Chest.BIG_CHEST : item;
                Chest earlier = chests.put(location.string(), chest);
                if (earlier != null && earlier != chest) {
                    throw new ConvertException(
                            location.location(), location.string() + " is given two different items");
                }
            }
        }
    }

    Chest at(Expr location) {
        Chest chest = chests.get(location.string());
        if (chest == null) {
            throw new ConvertException(
                    location.location(), "FillUtil.py does not say what " + location.string() + " holds");
        }
        return chest;
    }
}
