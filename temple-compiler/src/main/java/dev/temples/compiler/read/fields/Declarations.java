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
    public static Declarations read(JsonObject top) {
        return new Declarations(
                top.value(), new Switches(top.get("switches")), spent(top.get("spent")), ItemNames::read);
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
    public Mechanics mechanics(JsonObject top) {
        JsonValue restart = top.get("restart");
        List<String> resets = List.of();
        boolean inPlace = false;
        if (restart.isObject()) {
            JsonObject fields = restart.object(RESTART);
            resets = switches.allNamed(
                    fields.get("inPlace").isPresent() ? fields.get("resets") : fields.require("resets"));
            inPlace = fields.get("inPlace").flag();
        } else if (restart.isPresent() && !restart.isBoolean()) {
            restart.error("\"restart\" must be true, or {\"resets\": [...]} with the switches that it puts back");
        }
        List<Item> gamesOwn = new ArrayList<>();
        List<Holding> withRules = new ArrayList<>();
        for (Holding holding : spent.values()) {
            if (!holding.item().isSpent()) {
                gamesOwn.add(holding.item());
            }
            if (holding.max().isPresent() || holding.wastable()) {
                withRules.add(holding);
            }
        }
        return new Mechanics(
                switches.all(),
                gamesOwn,
                items(top.get("brings"), Limit.BRINGS, Amount.MAX),
                items(top.get("mayBring"), Limit.MAY_BRING, Limit.MAY_BRING_COUNT.max()),
                restart.isObject() || restart.data().equals(true),
                resets,
                List.of(),
                withRules,
                List.of(),
                inPlace,
                top.get("endless").flag());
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
        return amount(value, false, Amount.MAX);
    }

    /** A list of names and amounts, as one entry for each item. */
    public List<Item> items(JsonValue list) {
        return items(list, Limit.ITEMS, Amount.MAX);
    }

    private List<Item> items(JsonValue list, Limit length, int mostOfOne) {
        List<Amount> amounts = new ArrayList<>();
        long total = 0;
        for (JsonValue entry : length.refuses(list, "this item") ? List.<JsonValue>of() : list.list()) {
            Optional<Amount> amount = amount(entry, false, mostOfOne);
            if (amount.isEmpty()) {
                continue;
            }
            total += amount.get().count();
            if (total > Limit.ITEMS_IN_ALL.max()) {
                entry.error(Limit.ITEMS_IN_ALL.refusal("this amount"));
                break;
            }
            amounts.add(amount.get());
        }
        return Amount.items(amounts);
    }

    private Optional<Amount> amount(JsonValue value, boolean isPrice, int most) {
        if (!value.isObject()) {
            return amount(isPrice ? lock(value) : item(value), Optional.of(1));
        }
        if (!value.peek("item").isPresent() && !value.peek("count").isPresent()) {
            value.error(value.subject()
                    + " must be text that names an item, or an amount such as {\"item\": \"Rupee\", \"count\": 20}");
            return Optional.empty();
        }
        JsonObject fields = value.object(AMOUNT);
        JsonValue name = fields.require("item");
        Optional<Item> item = isPrice && !name.isBoolean() ? lock(name) : item(name);
        // A count that a map's field left unset is no reason to guess 1.
        return amount(item, fields.require("count").integer(1, most));
    }

    private static Optional<Amount> amount(Optional<Item> item, Optional<Integer> count) {
        return item.isPresent() && count.isPresent()
                ? Optional.of(new Amount(item.get(), count.get()))
                : Optional.empty();
    }

    /** What a {@code locked} takes: so many of a spent item, or the Boss Key. Empty if it is absent or {@code false}. */
    public Optional<Amount> price(JsonValue value) {
        Optional<Amount> price = amount(value, true, Amount.MAX);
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
        return condition(value, true);
    }

    /** The same, where {@code locked} may be refused, and so is no cure to offer for a spent item. */
    public Condition condition(JsonValue value, boolean mayLock) {
        return value.isPresent() ? new ConditionReader(this, mayLock).readWhole(value) : Condition.always();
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
