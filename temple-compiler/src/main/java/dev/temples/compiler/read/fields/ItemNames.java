package dev.temples.compiler.read.fields;

import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Item;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the names of items. Any name is a kept item, so a misspelt key would otherwise turn into a trinket. */
public final class ItemNames {
    private static final String SMALL = "small";
    private static final String MASTER = "master";
    private static final List<String> GUARDED =
            List.of("key", "small-key", "Bomb", "master-key", "boss-key", "big-key");
    private static final List<String> BOSS_KEY_WORDS = List.of(MASTER, "boss", "big");
    private static final Set<String> GIVING_KEYS = Set.of("items", "dungeon", "brings", "mayBring");

    private ItemNames() {}

    /** The item that the value names; a name that nearly spells a small key, a Bomb or the Boss Key is reported. */
    public static Optional<Item> read(JsonValue value) {
        Optional<String> name = value.name();
        if (name.isEmpty()) {
            return Optional.empty();
        }
        Item item = asTyped(name.get());
        if (opensTheWay(item)) {
            return Optional.of(item);
        }
        Optional<String> meant = meant(name.get());
        if (meant.isPresent()) {
            value.error("the item " + Spelling.quote(name.get()) + " would open nothing; did you mean "
                    + Spelling.quote(meant.get()) + "? Name it once for each that the hero gets");
            return Optional.empty();
        }
        return Optional.of(item);
    }

    /** The items that a file both hands out and asks for. However they are spelt, they open something. */
    static Set<Item> givenAndNeeded(JsonValue file) {
        Set<Item> given = new HashSet<>();
        Set<Item> needed = new HashSet<>();
        gather(file, GIVING_KEYS, false, given);
        gather(file, Set.of("needs"), false, needed);
        given.retainAll(needed);
        return given;
    }

    private static void gather(JsonValue value, Set<String> keys, boolean within, Set<Item> items) {
        if (within && value.isText() && value.data() instanceof String name && !name.isBlank()) {
            items.add(asTyped(name));
        }
        for (JsonValue part : value.parts()) {
            if (!part.key().equals(Shape.PROPERTIES)) {
                gather(part, keys, within || keys.contains(part.key()), items);
            }
        }
    }

    /** Whether {@link #read} would refuse this name. */
    static boolean isSlip(String name) {
        return !opensTheWay(asTyped(name)) && meant(name).isPresent();
    }

    /** The item of a name that is not blank. A no-break space counts as a space in the name of a key. */
    static Item asTyped(String name) {
        String clean = name.replace('\u00A0', ' ');
        return Item.of(opensTheWay(clean) ? clean : name);
    }

    /** A key room's {@code keyId}. Any but {@code master} is a small key, so any but {@code small} is reported. */
    public static Optional<String> keyId(JsonValue value) {
        Optional<String> id = value.text();
        String word = Spelling.keyword(id.orElse(SMALL));
        if (word.equals(MASTER)) {
            return Optional.of(MASTER);
        }
        if (!word.equals(SMALL)) {
            boolean bossKey = Item.of(meant(word).orElse("key")).equals(Item.BOSS_KEY)
                    || Spelling.edits(Spelling.letters(word), MASTER) <= 1;
            value.unchecked("the proof ignores \"keyId\": " + Spelling.quote(id.orElseThrow())
                    + ", and counts a small key that fits every lock; "
                    + (bossKey
                            ? "for the Boss Key write \"master\""
                            : "write \"small\" or \"master\". A key for certain locks is an item under \"spent\", which"
                                    + " a loot room hands out. A label of the game's own goes under \"properties\""));
        }
        return id;
    }

    /** Whether this is a right spelling of a small key, a Bomb or the Boss Key. */
    public static boolean opensTheWay(String name) {
        return !name.isBlank() && opensTheWay(Item.of(name));
    }

    /** Whether it is a small key, a Bomb or the Boss Key. */
    public static boolean opensTheWay(Item item) {
        return item.isSpent() || item.equals(Item.BOSS_KEY);
    }

    private static Optional<String> meant(String name) {
        String letters = withoutCount(Spelling.letters(name));
        if (BOSS_KEY_WORDS.contains(letters)) {
            return Optional.of("master-key");
        }
        String singular = letters.endsWith("s") ? letters.substring(0, letters.length() - 1) : letters;
        for (String guarded : GUARDED) {
            String word = Spelling.letters(guarded);
            // "Skull Key", "Water Key" and "Comb" are items in their own right: a slip keeps the start of its word.
            int allowed = word.length() >= 6 && letters.regionMatches(0, word, 0, 2) ? 2 : 1;
            boolean rhymes = singular.length() == word.length()
                    && singular.charAt(0) != word.charAt(0)
                    && singular.endsWith(word.substring(1));
            if (!rhymes && (Spelling.edits(letters, word) <= allowed || Spelling.edits(singular, word) <= 1)) {
                return Optional.of(guarded);
            }
        }
        return Optional.empty();
    }

    /** {@code 3bombs}, {@code 2xkey} and {@code bomb(x3)} without their counts. */
    private static String withoutCount(String letters) {
        // Few names have one, and the pattern would be compiled for each.
        for (int i = 0; i < letters.length(); i++) {
            if (!Character.isLetter(letters.charAt(i))) {
                return letters.replaceAll("(?<=\\p{Nd})x|x(?=\\p{Nd})|\\P{L}", "");
            }
        }
        return letters;
    }
}
