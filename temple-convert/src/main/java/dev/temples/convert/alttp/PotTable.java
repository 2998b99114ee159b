package dev.temples.convert.alttp;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.convert.python.Call;
import dev.temples.convert.python.Expr;
import dev.temples.convert.python.Script;
import dev.temples.convert.text.ConvertException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** {@code PotShuffle.py}: every pot with its screen, and the keys that lie under pots or drop from enemies. */
final class PotTable {
    /** A pot, and the name of what lies under it. */
    record Pot(Screen screen, String item) {
        boolean hidesKey() {
            return item.equals("PotItem.Key");
        }

        boolean hidesSwitch() {
            return item.equals("PotItem.Switch");
        }
    }

    /** A key outside a chest: under a pot, or else carried by the sprite with this index in its supertile. */
    record LooseKey(int supertile, OptionalInt carrier, boolean big, Location location) {}

    // A pot's x is a byte offset into two rows of 64 two-byte tiles, and its y counts such pairs of rows.
    private static final int ROW_BYTES = 128;
    private static final int LAST_Y = 0x1f;

    private final Map<String, List<Pot>> pots = new HashMap<>();
    private final Map<String, LooseKey> keys = new HashMap<>();

    PotTable(Script script) {
        for (Map.Entry<Expr, Expr> entry : script.table("vanilla_pots").entries()) {
            int supertile = entry.getKey().numberUpTo(Screen.LAST_SUPERTILE);
            for (Expr row : entry.getValue().items()) {
                Call pot = row.call("Pot");
                boolean east = pot.argument(0).numberUpTo(2 * ROW_BYTES - 1) % ROW_BYTES >= ROW_BYTES / 2;
                boolean south = pot.argument(1).numberUpTo(LAST_Y) > LAST_Y / 2;
                pots.computeIfAbsent(pot.argument(3).string(), unused -> new ArrayList<>())
                        .add(new Pot(
                                Screen.of(supertile, south, east),
                                pot.argument(2).name()));
            }
        }
        for (Map.Entry<Expr, Expr> entry : script.table("key_drop_data").entries()) {
            keys.put(entry.getKey().string(), key(entry.getValue().tuple(4)));
        }
    }

    List<Pot> of(Area area) {
        return pots.getOrDefault(area.name(), List.of());
    }

    Optional<LooseKey> keyAt(String location) {
        return Optional.ofNullable(keys.get(location));
    }

    private static LooseKey key(List<Expr> row) {
        Expr how = row.get(0);
        boolean big = row.get(3).string().startsWith("Big Key");
        if (how.string().equals("Drop")) {
            List<Expr> sprite = row.get(1).tuple(3);
            return new LooseKey(
                    sprite.get(1).number(), OptionalInt.of(sprite.get(2).numberUpTo(0xff)), big, how.location());
        }
        if (!how.string().equals("Pot") || big) {
            throw new ConvertException(
                    how.location(), "the reader knows only a Drop, and a Pot with a small key; this is neither");
        }
        return new LooseKey(row.get(1).number(), OptionalInt.empty(), false, how.location());
    }
}
