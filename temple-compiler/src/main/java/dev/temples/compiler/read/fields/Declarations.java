package dev.temples.compiler.read.fields;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Mechanics;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    private static final Shape RESTART = Shape.of("\"restart\"", "resets", "inPlace");
    private static final Shape HOLDING = Shape.of("an entry of \"spent\"", "item", "max", "wastable");
    private static final Shape AMOUNT = Shape.of("an amount", "item", "count");

    private final Switches switches;
    private final Map<Item, Holding> spent;
    private final Function<JsonValue, Optional<Item>> otherItems;
    private final JsonValue file;
    private @Nullable Set<Item> givenAndNeeded;

    private Declarations(
            JsonValue file,
            Switches switches,
            Map<Item, Holding> spent,
            Function<JsonValue, Optional<Item>> otherItems) {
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
                spent.isPresent() ? misfits.read(spent, Declarations::spent) : Map.of(),
                ItemNames::read);
    }

    private static Map<Item, Holding> spent(JsonValue list) {
        // The names are read all the same, or every lock that takes one would be blamed too.
        Limit.SPENT.refuses(list, "this item");
        Map<Item, Holding> spent = new LinkedHashMap<>();
        for (JsonValue entry : list.list()) {
            JsonObject fields = entry.isObject() ? entry.object(HOLDING) : null;
            Optional<String> name = (fields == null ? entry : fields.require("item")).name();
            if (name.isEmpty()) {
                continue;
            }
            Optional<Item> reserved = lockWord(name.get());
            Item item = ItemNames.asTyped(name.get());
            if (reserved.orElse(item).equals(Item.BOSS_KEY)) {
                entry.error("the Boss Key is always kept; give a key that is used up another name");
            } else if (reserved.isPresent()) {
                entry.error("under \"locked\", \"small\" means a small key; give this item another name");
            } else {
                Holding holding = fields == null
                        ? Holding.of(item)
                        : new Holding(
                                item,
                                fields.get("max").integer(1, Amount.MAX),
                                fields.get("wastable").flag());
                Holding earlier = spent.putIfAbsent(item, holding);
                if (earlier != null && !earlier.equals(holding)) {
                    entry.error(
                            Spelling.quote(name.get()) + " is under \"spent\" twice, with different rules; keep one");
                }
            }
        }
        return spent;
    }

    /** The same declarations, with another way to read an item that is not under {@code spent}. */
    public Declarations readingItemsWith(Function<JsonValue, Optional<Item>> reader) {
        return new Declarations(file, switches, spent, reader);
    }

    /** These declarations with {@code brings}, {@code mayBring} and {@code restart}, and no connections or dungeons. */
    public Mechanics mechanics(JsonObject top, MisfitKeys misfits) {
        JsonValue brings = top.get("brings");
        JsonValue mayBring = top.get("mayBring");
        JsonValue restart = top.get("restart");
        Restart again = restart.isPresent() ? misfits.read(restart, this::restart) : new Restart(List.of(), false);
        return new Mechanics(
                switches.all(),
                spent.keySet().stream().filter(item -> !item.isSpent()).toList(),
                brings.isPresent() ? misfits.read(brings, list -> brought(list, Limit.BRINGS, Amount.MAX)) : List.of(),
                mayBring.isPresent()
                        ? misfits.read(mayBring, list -> brought(list, Limit.MAY_BRING, Limit.MAY_BRING_COUNT.max()))
                        : List.of(),
                restart.isObject() || restart.data().equals(true),
                again.resets(),
                List.of(),
                spent.values().stream()
                        .filter(holding -> holding.max().isPresent() || holding.wastable())
                        .toList(),
                List.of(),
                again.inPlace(),
                misfits.read(top.get("endless"), JsonValue::flag));
    }

    private List<Item> brought(JsonValue list, Limit limit, int mostOfOne) {
        return limit.refuses(list, "this item") ? List.of() : items(list, mostOfOne);
    }

    private record Restart(List<String> resets, boolean inPlace) {}

    private Restart restart(JsonValue restart) {
        if (restart.isObject()) {
            JsonObject fields = restart.object(RESTART);
            JsonValue resets = fields.get("inPlace").isPresent() ? fields.get("resets") : fields.require("resets");
            return new Restart(switches.allNamed(resets), fields.get("inPlace").flag());
        } else if (!restart.isBoolean()) {
            restart.error("\"restart\" must be true, or {\"resets\": [...]} with the switches that it puts back");
        }
        return new Restart(List.of(), false);
    }

    /** The switches, which read levers and settings. */
    public Switches switches() {
        return switches;
    }

    /** Whether the item is used up. */
    public boolean spends(Item item) {
        return item.isSpent() || spent.containsKey(item);
    }

    /** The item that a value names. A name under {@code spent}, or both given and needed, is never a slip. */
    public Optional<Item> item(JsonValue value) {
        if (value.isText() && value.data() instanceof String name && !name.isBlank()) {
            Item item = ItemNames.asTyped(name);
            if (spent.containsKey(item) || (ItemNames.isSlip(name) && isGivenAndNeeded(item))) {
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

    /** An entry of a dungeon's {@code own}. */
    Optional<Item> ownedItem(JsonValue name) {
        return name.data() instanceof String typed && lockWord(typed).isPresent() ? lockWord(typed) : item(name);
    }

    /** A name or an amount. */
    public Optional<Amount> amount(JsonValue value) {
        return amount(value, this::item, Amount.MAX);
    }

    /** A list of names and amounts, as one entry for each item. */
    public List<Item> items(JsonValue list) {
        return items(list, Amount.MAX);
    }

    private List<Item> items(JsonValue list, int mostOfOne) {
        List<Amount> amounts = new ArrayList<>();
        long total = 0;
        for (JsonValue entry : Limit.ITEMS.refuses(list, "this item") ? List.<JsonValue>of() : list.list()) {
            Optional<Amount> amount = amount(entry, this::item, mostOfOne);
            total += amount.map(Amount::count).orElse(0);
            if (total > Limit.ITEMS_IN_ALL.max()) {
                entry.error(Limit.ITEMS_IN_ALL.refusal("this amount"));
                break;
            }
            amount.ifPresent(amounts::add);
        }
        return Amount.items(amounts);
    }

    private static Optional<Amount> amount(JsonValue value, Function<JsonValue, Optional<Item>> names, int most) {
        if (!value.isObject()) {
            return names.apply(value).map(Amount::one);
        }
        if (!value.peek("item").isPresent() && !value.peek("count").isPresent()) {
            value.error(value.subject()
                    + " must be text that names an item, or an amount such as {\"item\": \"Rupee\", \"count\": 20}");
            return Optional.empty();
        }
        JsonObject fields = value.object(AMOUNT);
        Optional<Item> item = names.apply(fields.require("item"));
        // A count that a map's field left unset is no reason to guess 1.
        Optional<Integer> count = fields.require("count").integer(1, most);
        return item.isPresent() && count.isPresent()
                ? Optional.of(new Amount(item.get(), count.get()))
                : Optional.empty();
    }

    /** What a {@code locked} takes: so many of a spent item, or the Boss Key. Empty if it is absent or {@code false}. */
    public Optional<Amount> price(JsonValue value) {
        Optional<Amount> price =
                amount(value, name -> value.isObject() && name.isBoolean() ? item(name) : lock(name), Amount.MAX);
        if (price.isPresent()
                && price.get().item().equals(Item.BOSS_KEY)
                && price.get().count() > 1) {
            value.error("the Boss Key is kept, so it cannot be a price; to ask for several, write \"needs\"");
            return Optional.empty();
        }
        return price;
    }

    /** A {@code needs}. An absent one asks for nothing. */
    public Condition condition(JsonValue value) {
        return value.isPresent() ? new ConditionReader(this).readWhole(value) : Condition.always();
    }

    /** The item that a {@code locked} names. */
    private Optional<Item> lock(JsonValue value) {
        if (!value.isPresent() || value.isBoolean()) {
            return value.flag() ? Optional.of(Item.SMALL_KEY) : Optional.empty();
        }
        if (!(value.data() instanceof String typed)) {
            value.error(
                    "a lock is true or \"small\" for a small key, \"master\", the name of a spent item, or a price such as {\"item\": \"Rupee\", \"count\": 40}");
            return Optional.empty();
        }
        Optional<Item> word = lockWord(typed);
        Optional<Item> item = word.isPresent() ? word : item(value);
        if (item.isEmpty() || spends(item.get()) || item.get().equals(Item.BOSS_KEY)) {
            return item;
        }
        List<String> known = new ArrayList<>(List.of("small", "master", "true"));
        for (Item other : spent.keySet()) {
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
