package dev.temples.compiler.read.map;

import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.fields.ItemNames;
import dev.temples.model.Item;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads the items of one temple. An editor's enum cannot be spelt as a legend would spell it, so a name from a field is
 * the item with the same letters, whatever its case and separators.
 */
final class FieldItems {
    private final Map<String, Item> byLetters = new HashMap<>();
    private final Set<String> firstFromField = new HashSet<>();

    FieldItems() {
        for (String name : new String[] {"key", "small-key", "Bomb", "master-key", "boss-key", "big-key"}) {
            byLetters.put(Spelling.letters(name), Item.of(name));
        }
    }

    /** Makes an item that the top of the file names known to the fields. */
    void declare(Item item) {
        byLetters.putIfAbsent(Spelling.letters(item.name()), item);
    }

    /** An item that the temple file spells out. */
    Optional<Item> written(JsonValue value) {
        Optional<Item> item = ItemNames.read(value);
        if (item.isEmpty()) {
            return item;
        }
        String letters = Spelling.letters(item.get().name());
        Item known = byLetters.putIfAbsent(letters, item.get());
        return known != null && firstFromField.contains(letters) ? Optional.of(known) : item;
    }

    /** An item that a field names. */
    Optional<Item> fromField(JsonValue value) {
        Optional<String> name = value.name();
        if (name.isEmpty()) {
            return Optional.empty();
        }
        String letters = Spelling.letters(name.get());
        if (!byLetters.containsKey(letters)) {
            byLetters.put(letters, Item.of(name.get()));
            firstFromField.add(letters);
        }
        return Optional.ofNullable(byLetters.get(letters));
    }
}
