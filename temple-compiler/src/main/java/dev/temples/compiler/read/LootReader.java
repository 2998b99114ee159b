package dev.temples.compiler.read;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.fields.Declarations;
import dev.temples.compiler.read.fields.ItemNames;
import dev.temples.model.Amount;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the four fields that a layout's {@code content} and {@code drops} have in common. */
final class LootReader {
    private static final List<String> USUAL_LABELS = List.of("dungeon", "loot", "gold");

    private LootReader() {}

    static Loot read(JsonObject fields, Declarations declared) {
        if (!fields.isPresent()) {
            return Loot.NONE;
        }
        List<Amount> amounts = new ArrayList<>();
        Optional<Item> first = declared.item(fields.get("dungeon"));
        if (first.isPresent()) {
            amounts.add(Amount.one(first.get()));
        }
        amounts.addAll(Amount.of(declared.items(fields.get("items"))));
        List<Item> items = Amount.items(amounts);
        int gold = fields.get("gold").integer(0, Integer.MAX_VALUE).orElse(0);
        return new Loot(items, gold, label(fields.get("chest"), items, declared));
    }

    private static Optional<String> label(JsonValue chest, List<Item> items, Declarations declared) {
        Optional<String> label = chest.text();
        if (label.isEmpty()) {
            return label;
        }
        String word = Spelling.keyword(label.get());
        // A converted dungeon does name a chest's key this way.
        if (!word.isBlank()
                && !USUAL_LABELS.contains(word)
                && (ItemNames.opensTheWay(word) || declared.spends(Item.of(word)))
                && !items.contains(Item.of(word))) {
            chest.error("in a layout \"chest\" is only a label and hands out nothing; write \"dungeon\": "
                    + Spelling.quote(label.get()));
        }
        return USUAL_LABELS.contains(word) ? Optional.of(word) : label;
    }
}
