package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.fields.ItemNames;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import dev.temples.model.Item;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads the items of one temple. An editor's enum cannot be spelt as a legend would spell it, so a name from a field is
 * the item with the same letters, whatever its case and separators.
 */
public final class FieldItems {
    private final Map<String, Item> byLetters = new HashMap<>();
    private final Set<String> firstFromField = new HashSet<>();
    private final Set<String> fieldTexts = new HashSet<>();

    /** For a map with these levels, whose temple file has this {@code spent}. */
    public FieldItems(List<EditorLevel> levels, JsonValue spent) {
        for (String name : List.of("key", "small-key", "Bomb", "master-key", "boss-key", "big-key")) {
            byLetters.put(Spelling.letters(name), Item.of(name));
        }
        for (JsonValue entry : spent.peekEntries()) {
            if ((entry.isObject() ? entry.peek("item") : entry).data() instanceof String name && !name.isBlank()) {
                byLetters.putIfAbsent(Spelling.letters(name), Item.of(name));
            }
        }
        for (EditorLevel level : levels) {
            for (MapObject object : level.objects()) {
                addTexts(object.fields().values());
            }
            for (TileLayer layer : level.tileLayers()) {
                for (TileKind tile : layer.palette()) {
                    addTexts(tile.fields().values());
                }
            }
        }
    }

    private void addTexts(Collection<?> fields) {
        for (Object field : fields) {
            if (field instanceof String text) {
                fieldTexts.add(text);
            } else if (field instanceof List<?> list) {
                addTexts(list);
            }
        }
    }

    /** An item that the temple file spells out. One that it copies from a field, such as {@code KeyA}, is no slip. */
    public Optional<Item> written(JsonValue value) {
        if (value.data() instanceof String name && fieldTexts.contains(name)) {
            return fromField(value);
        }
        Optional<Item> item = ItemNames.read(value);
        if (item.isEmpty()) {
            return item;
        }
        String letters = Spelling.letters(item.get().name());
        Item known = byLetters.putIfAbsent(letters, item.get());
        return known != null && firstFromField.contains(letters) ? Optional.of(known) : item;
    }

    /** An item that a field names. */
    public Optional<Item> fromField(JsonValue value) {
        Optional<String> name = value.name();
        if (name.isEmpty()) {
            return Optional.empty();
        }
        String letters = Spelling.letters(name.get());
        if (byLetters.putIfAbsent(letters, Item.of(name.get())) == null) {
            firstFromField.add(letters);
        }
        return Optional.ofNullable(byLetters.get(letters));
    }
}
