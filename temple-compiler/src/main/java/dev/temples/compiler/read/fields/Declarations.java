package dev.temples.compiler.read.fields;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Mechanics;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The switches and spent items at the top of a layout or a map's file, and the readers of the fields that depend on them.
 * Each reader reports its faults and carries on, so its result counts only if the file has none.
 */
public final class Declarations {
    /** The keys at the top of a file that {@link #read} and {@link #mechanics} look at. */
    public static final List<String> KEYS = List.of("switches", "spent", "brings", "mayBring", "restart");

    private static final Shape RESTART = Shape.of("\"restart\"", "resets");

    private final Switches switches;
    private final Set<Item> spent;
    private final Function<JsonValue, Optional<Item>> otherItems;
    private final JsonValue file;
    private @Nullable Set<Item> givenAndNeeded;

    private Declarations(
            JsonValue file, Switches switches, Set<Item> spent, Function<JsonValue, Optional<Item>> otherItems) {
        this.file = file;
        this.switches = switches;
        this.spent = spent;
        this.otherItems = otherItems;
    }

    /** Reads {@code switches} and {@code spent}. */
    public static Declarations read(JsonObject top, MisfitKeys misfits) {
        JsonValue switches = top.get("switches");
        JsonValue spent = top.get("spent");
        return new Declarations(
                top.value(),
                switches.isPresent() ? misfits.read(switches, Switches::new) : new Switches(switches),
                spent.isPresent() ? misfits.read(spent, Declarations::spent) : Set.of(),
                ItemNames::read);
    }

    private static Set<Item> spent(JsonValue list) {
        // The names are read all the same, or every lock that takes one would be blamed too.
        Limit.SPENT.refuses(list, "this item");
        Set<Item> spent = new LinkedHashSet<>();
        for (JsonValue entry : list.list()) {
            Optional<String> name = entry.name();
            if (name.isEmpty()) {
                continue;
            }
            Optional<Item> reserved = lockWord(name.get());
            Item item = ItemNames.asTyped(name.get());
            if (reserved.orElse(item).equals(Item.BOSS_KEY)) {
                entry.error("the Boss Key is always kept; give a key that is used up another name");
            } else if (reserved.isPresent()) {
                entry.error("under \"locked\", \"small\" means a small key; give this item another name");
            } else if (!item.isSpent()) {
                spent.add(item);
            }
        }
        return spent;
    }

    /** The same declarations, with another way to read an item that is not under {@code spent}. */
    public Declarations readingItemsWith(Function<JsonValue, Optional<Item>> reader) {
        return new Declarations(file, switches, spent, reader);
    }

    /** These declarations with {@code brings}, {@code mayBring} and {@code restart}, and no connections. */
    public Mechanics mechanics(JsonObject top, MisfitKeys misfits) {
        JsonValue brings = top.get("brings");
        JsonValue mayBring = top.get("mayBring");
        JsonValue restart = top.get("restart");
        return new Mechanics(
                switches.all(),
                new ArrayList<>(spent),
                brings.isPresent() ? misfits.read(brings, list -> items(list, Limit.BRINGS)) : List.of(),
                mayBring.isPresent() ? misfits.read(mayBring, list -> items(list, Limit.MAY_BRING)) : List.of(),
                restart.isObject() || restart.data().equals(true),
                restart.isPresent() ? misfits.read(restart, this::resets) : List.of(),
                List.of());
    }

    private List<Item> items(JsonValue list, Limit limit) {
        return limit.refuses(list, "this item") ? List.of() : items(list);
    }

    private List<String> resets(JsonValue restart) {
        Set<String> resets = new LinkedHashSet<>();
        if (restart.isObject()) {
            for (JsonValue name : restart.object(RESTART).require("resets").list()) {
                switches.named(name).ifPresent(resets::add);
            }
        } else if (!restart.isBoolean()) {
            restart.error("\"restart\" must be true, or {\"resets\": [...]} with the switches that it puts back");
        }
        return new ArrayList<>(resets);
    }

    /** The switches, which read levers and settings. */
    public Switches switches() {
        return switches;
    }

    /** Whether the item is used up. */
    public boolean spends(Item item) {
        return item.isSpent() || spent.contains(item);
    }

    /** The item that a value names. A name under {@code spent}, or both given and needed, is never a slip. */
    public Optional<Item> item(JsonValue value) {
        if (value.isText() && value.data() instanceof String name && !name.isBlank()) {
            Item item = ItemNames.asTyped(name);
            if (spent.contains(item) || (ItemNames.isSlip(name) && isGivenAndNeeded(item))) {
                return Optional.of(item);
            }
        }
        return otherItems.apply(value);
    }

    private boolean isGivenAndNeeded(Item item) {
        if (givenAndNeeded == null) {
            givenAndNeeded = ItemNames.givenAndNeeded(file);
        }
        return givenAndNeeded.contains(item);
    }

    /** A list with one name for each item. */
    public List<Item> items(JsonValue list) {
        List<Item> items = new ArrayList<>();
        if (Limit.ITEMS.refuses(list, "this item")) {
            return items;
        }
        for (JsonValue name : list.list()) {
            Optional<Item> item = item(name);
            if (item.isPresent()) {
                items.add(item.get());
            }
        }
        return items;
    }

    /** A {@code needs}. An absent one asks for nothing. */
    public Condition condition(JsonValue value) {
        return value.isPresent() ? new ConditionReader(this).readWhole(value) : Condition.always();
    }

    /** What a {@code locked} takes: a spent item, or the Boss Key. Empty if it is absent or {@code false}. */
    public Optional<Item> lock(JsonValue value) {
        if (!value.isPresent() || value.isBoolean()) {
            return value.flag() ? Optional.of(Item.SMALL_KEY) : Optional.empty();
        }
        if (!(value.data() instanceof String typed)) {
            value.error("a lock is true or \"small\" for a small key, \"master\", or the name of a spent item");
            return Optional.empty();
        }
        Optional<Item> word = lockWord(typed);
        Optional<Item> item = word.isPresent() ? word : item(value);
        if (item.isEmpty() || spends(item.get()) || item.get().equals(Item.BOSS_KEY)) {
            return item;
        }
        List<String> known = new ArrayList<>(List.of("small", "master", "true"));
        for (Item other : spent) {
            known.add(other.name());
        }
        String suggestion = Spelling.suggestion(typed, known).replace("\"true\"", "true, without quotes");
        value.error("a lock uses up its item, and " + Spelling.quote(typed) + " is not under \"spent\""
                + (suggestion.isEmpty() ? "; list it there, or write \"needs\" if the hero keeps it" : suggestion));
        return Optional.empty();
    }

    private static Optional<Item> lockWord(String typed) {
        return switch (Spelling.keyword(typed)) {
            case "small" -> Optional.of(Item.SMALL_KEY);
            case "master" -> Optional.of(Item.BOSS_KEY);
            default -> Optional.empty();
        };
    }
}
