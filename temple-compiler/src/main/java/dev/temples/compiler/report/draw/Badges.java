package dev.temples.compiler.report.draw;

import dev.temples.explain.ConditionParts;
import dev.temples.explain.Narration;
import dev.temples.internal.Wording;
import dev.temples.logic.Requirement;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.ScopedItem;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Chooses the badge of each of a temple's items, locks, conditions and switches, so that all its pictures agree. */
public final class Badges {
    private static final String NEEDS = "Needs ";
    private static final String PRICE_IN = "Price in ";
    private static final int MOST_GATES = 3;
    private static final List<String> PALETTE =
            List.of("#5cc8ff", "#ff8ad8", "#b6f05a", "#ffa95c", "#b79bff", "#5df0c0", "#ffe95c", "#ff7b7b");

    /** A red key is drawn red, and so is a red switch. */
    private static final Map<String, String> NAMED_COLOURS = Map.of(
            "red", "#ff6b6b", "blue", "#5c9dff", "green", "#5fe06f", "yellow", "#ffe95c", "gold", "#ffd257", "orange",
            "#ffa95c", "purple", "#c58bff", "pink", "#ff8ad8", "silver", "#c9d2e3", "white", "#ffffff");

    private final Temple temple;
    private final Map<String, String> switchColours = new HashMap<>();
    private final Map<String, String> conditionKeys = new HashMap<>();
    private final Map<String, Requirement> conditions = new LinkedHashMap<>();

    /** The spent items that are money or ammunition, and no keys. */
    private final Set<Item> stocks = new HashSet<>();

    /** The badges of this temple. */
    public Badges(Temple temple) {
        this.temple = temple;
        for (Holding holding : temple.mechanics().holdings()) {
            stocks.add(holding.item());
        }
        for (Thing thing : World.of(temple).things()) {
            if (thing.price() > 1) {
                thing.cost().ifPresent(stocks::add);
            }
        }
        for (Switch declared : temple.mechanics().switches()) {
            String colour = colour(declared.name(), switchColours.size());
            for (int i = 0; i < PALETTE.size() && switchColours.containsValue(colour); i++) {
                colour = PALETTE.get((switchColours.size() + i) % PALETTE.size());
            }
            switchColours.put(declared.name(), colour);
        }
    }

    private static String colour(String name, int number) {
        String lower = name.toLowerCase(Locale.ROOT);
        for (String word : lower.split("[^a-z]+|key", -1)) {
            if (NAMED_COLOURS.containsKey(word)) {
                return NAMED_COLOURS.get(word);
            }
        }
        return PALETTE.get(number % PALETTE.size());
    }

    private String colour(Item spent) {
        int number = Math.max(0, temple.mechanics().spent().indexOf(spent));
        return colour(spent.name(), PALETTE.size() - 1 - number % PALETTE.size());
    }

    /** An item. One whose symbol does not name it has its name as its caption. */
    public Badge item(Item item) {
        if (item.isSpent()) {
            return Badge.of(item.equals(Item.BOMB) ? Symbol.BOMB : Symbol.SMALL_KEY);
        }
        if (item.equals(Item.GOLD) && temple.spends(item)) {
            return Badge.of(Symbol.GOLD);
        }
        if (temple.spends(item)) {
            Symbol symbol = stocks.contains(item) ? Symbol.STOCK : Symbol.SPENT_ITEM;
            return new Badge(symbol, colour(item), item.title(), item.title(), "");
        }
        if (item.equals(Item.BOSS_KEY)) {
            return Badge.of(Symbol.BOSS_KEY);
        }
        if (item.equals(Item.MAP) || item.equals(Item.COMPASS)) {
            return Badge.of(item.equals(Item.MAP) ? Symbol.CHART : Symbol.COMPASS);
        }
        return Badge.of(Symbol.ITEM).captioned(item.title());
    }

    /** A lock that takes so many of a spent item. */
    public Badge lockFor(Item item, int price) {
        if (price > 1) {
            return new Badge(
                    Symbol.PRICE, colour(item), PRICE_IN + Wording.plural(item.title()), Integer.toString(price), "");
        }
        if (item.isSpent()) {
            return Badge.of(item.equals(Item.BOMB) ? Symbol.CRACKED_WALL : Symbol.SMALL_LOCK);
        }
        return new Badge(Symbol.ITEM_LOCK, colour(item), "Lock: " + item.title(), item.title(), "");
    }

    /** What bars a passage: its locks, then its conditions. */
    public List<Badge> barriers(Passage passage) {
        return barriers(passage.locks(), passage.condition(), passage.from());
    }

    /** These locks, then the parts of a condition as it reads at a position. */
    public List<Badge> barriers(List<Lock> locks, Condition condition, Position where) {
        List<Badge> badges = new ArrayList<>(2);
        for (Lock lock : locks) {
            Badge badge = lock.isShortcut()
                    ? Badge.of(Symbol.SHORTCUT).captioned("shortcut")
                    : lockFor(lock.opener(), lock.price());
            badges.add(badge.changedBy(StateKeys.lock(lock)));
        }
        List<Condition> parts = parts(condition);
        for (Condition part : parts.size() > MOST_GATES ? List.of(condition) : parts) {
            badges.add(gate(part, where));
        }
        return badges;
    }

    /** What bars a thing. */
    public List<Badge> barriers(Thing thing) {
        Optional<Lock> lock = World.of(temple).lockOf(thing);
        List<Badge> badges =
                barriers(lock.isPresent() ? List.of(lock.get()) : List.of(), thing.condition(), thing.tile());
        if (lock.isEmpty() && thing.cost().isPresent()) {
            badges.add(0, lockFor(thing.cost().get(), thing.price()));
        }
        return badges;
    }

    /** The conditions that must all hold for this one to. */
    public static List<Condition> parts(Condition condition) {
        List<Condition> parts = new ArrayList<>(2);
        for (Condition part : ConditionParts.conjuncts(condition)) {
            if (!part.isAlways()) {
                parts.add(part);
            }
        }
        return parts;
    }

    private Badge gate(Condition condition, Position where) {
        Badge badge;
        if (condition instanceof Condition.Has has) {
            boolean bossDoor = has.item().equals(Item.BOSS_KEY) && has.count() == 1;
            String caption = Captions.times(has.item().title(), has.count());
            badge = Badge.of(bossDoor ? Symbol.BOSS_DOOR : Symbol.ITEM_GATE).captioned(caption);
        } else if (condition instanceof Condition.SwitchIs is) {
            String states = String.join("/", is.states());
            badge = ofSwitch(Symbol.SWITCH_GATE, NEEDS, is.switchName()).captioned(states);
        } else {
            boolean shut = !(condition instanceof Condition.Not);
            for (Condition leaf : condition.leaves()) {
                shut &= leaf instanceof Condition.Used;
            }
            badge = Badge.of(shut ? Symbol.SHUT_DOOR : Symbol.CONDITION)
                    .captioned(Narration.condition(temple, condition));
        }
        return badge.changedBy(keyOf(condition, where));
    }

    /** The words to stand beside a badge: its caption or, for a pill, which spells that, the switch or the item. */
    public static String wordsBeside(Badge badge) {
        return !badge.isPill()
                ? badge.caption()
                : badge.label().substring((badge.symbol() == Symbol.PRICE ? PRICE_IN : NEEDS).length());
    }

    /** The key that becomes {@code open} while a condition holds. */
    public String keyOf(Condition condition, Position where) {
        // Two things may bear one name, and so may two dungeons' own items, so words alone do not tell them apart.
        String identity = Narration.condition(temple, condition);
        for (Condition leaf : condition.leaves()) {
            identity += leaf instanceof Condition.Used used ? "\n" + used.thing() : "";
            identity += leaf instanceof Condition.Has has
                    ? "\n" + ScopedItem.at(temple, where, has.item()).dungeon().orElse("")
                    : "";
        }
        String key = conditionKeys.get(identity);
        if (key == null) {
            key = StateKeys.condition(conditions.size());
            conditionKeys.put(identity, key);
            boolean hasLogic = temple.entrance().isPresent();
            conditions.put(key, hasLogic ? World.of(temple).logic().requirement(condition, where) : Requirement.NEVER);
        }
        return key;
    }

    /** Every condition that has been drawn, by its key. */
    public Map<String, Requirement> conditions() {
        return conditions;
    }

    /** What is to be noted of a thing, each with a word or two as its caption. */
    public static List<Badge> traits(Thing thing) {
        List<Badge> traits = new ArrayList<>(2);
        if (thing.kind() == Thing.Kind.CHECKPOINT || thing.kind() == Thing.Kind.FINALE) {
            return List.of(Badge.of(thing.kind() == Thing.Kind.FINALE ? Symbol.FINALE : Symbol.CHECKPOINT)
                    .captioned(thing.kind().keyword()));
        }
        if (thing.automatic()) {
            traits.add(Badge.of(Symbol.AUTOMATIC).captioned("automatic"));
        }
        if (thing.availability() != Availability.MISSABLE) {
            traits.add(Badge.of(thing.availability() == Availability.REFILLS ? Symbol.REFILLS : Symbol.UNMISSABLE)
                    .captioned(thing.availability().keyword()));
        }
        return traits;
    }

    /** A lever of this switch. */
    public Badge lever(String switchName) {
        return ofSwitch(Symbol.LEVER, "Lever: ", switchName);
    }

    /** A setting that a thing makes with no choice: on being taken, or else on being entered. */
    public Badge sets(Thing thing, Setting setting) {
        Badge badge = thing.isLoot()
                ? ofSwitch(Symbol.ON_TAKE, "Taking sets ", setting.switchName())
                : ofSwitch(Symbol.ON_ENTER, "Entering sets ", setting.switchName());
        return badge.captioned(Captions.setting(setting));
    }

    private Badge ofSwitch(Symbol symbol, String label, String switchName) {
        return new Badge(symbol, switchColours.getOrDefault(switchName, ""), label + switchName, switchName, "");
    }
}
