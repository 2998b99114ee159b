package dev.temples.compiler.report.draw;

import dev.temples.explain.Labels;
import dev.temples.explain.Narration;
import dev.temples.internal.Wording;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Mechanics;
import dev.temples.model.Passage;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.Totals;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** The phrases that pictures and the page share. */
public final class Captions {
    private Captions() {}

    /** Such as {@code north door, needs a small key and the Boss Key}. */
    public static String passage(Temple temple, Passage passage) {
        String bars = bars(temple, passage.locks(), passage.condition());
        return passage.title()
                + (bars.isEmpty() ? "" : ", " + bars)
                + (passage.onPass().isEmpty() ? "" : ", sets " + settings(passage.onPass()));
    }

    /** Such as {@code needs a small key and the Boss Key}; empty if nothing bars the way. */
    public static String bars(Temple temple, List<Lock> locks, Condition condition) {
        List<String> parts = new ArrayList<>(2);
        List<String> needs = new ArrayList<>(2);
        for (Lock lock : locks) {
            if (lock.isShortcut()) {
                parts.add(
                        "a shortcut that opens from " + temple.room(lock.near()).label());
            } else {
                needs.add(lock(lock.opener(), lock.price()));
            }
        }
        if (!condition.isAlways()) {
            needs.add(Narration.condition(temple, condition));
        }
        if (!needs.isEmpty()) {
            parts.add("needs " + String.join(" and ", needs));
        }
        return String.join(", ", parts);
    }

    /** What a chest, a lever or a goal needs, such as {@code a small key and the Bow}; empty if nothing. */
    public static String needs(Temple temple, Thing thing) {
        return needs(temple, thing.lock(), thing.price(), thing.needs().and(thing.openedBy()));
    }

    /** The same for a lock with a price, and a condition. */
    public static String needs(Temple temple, Optional<Item> lock, int price, Condition condition) {
        String needed = condition.isAlways() ? "" : Narration.condition(temple, condition);
        return lock.isEmpty() ? needed : lock(lock.get(), price) + (needed.isEmpty() ? "" : " and " + needed);
    }

    private static String lock(Item item, int price) {
        if (price > 1) {
            return new Amount(item, price).title();
        }
        return item.equals(Item.BOSS_KEY) ? "the Boss Key" : Wording.withArticle(item.title());
    }

    /** What a thing holds and does, by the names of the rows of its card. A row with nothing to say is empty. */
    public static Map<String, String> facts(Temple temple, Thing thing) {
        Map<String, String> facts = new LinkedHashMap<>();
        boolean isWarp = thing.kind() == Thing.Kind.WARP;
        facts.put("Contents", thing.loot().summary());
        facts.put("Needs", needs(temple, thing));
        if (isLever(thing)) {
            facts.put("Lever sets", choice(thing.sets()));
        } else {
            facts.put(
                    thing.isLoot() ? "Taking sets" : isWarp ? "Riding sets" : "Entering sets", settings(thing.sets()));
        }
        if (thing.target().isPresent()) {
            facts.put(
                    isWarp ? "Leads to" : "Restart at",
                    Labels.position(temple, thing.target().get()));
        }
        StringJoiner note = new StringJoiner("; ");
        for (Badge trait : Badges.traits(thing)) {
            note.add(trait.label());
        }
        facts.put("Note", note.toString());
        return facts;
    }

    /** Whether it is a switch that the hero may leave alone. */
    public static boolean isLever(Thing thing) {
        return thing.kind() == Thing.Kind.SWITCH && !thing.automatic();
    }

    /** The states of one switch, such as {@code water to high or low}. */
    public static String choice(List<Setting> states) {
        List<String> names = new ArrayList<>();
        for (Setting setting : states) {
            names.add(setting.state());
        }
        return states.isEmpty() ? "" : states.get(0).switchName() + " to " + Wording.or(names);
    }

    /** Such as {@code water: low}. */
    public static String setting(Setting setting) {
        return setting.switchName() + ": " + setting.state();
    }

    /** Such as {@code water to low, crystal to red}. */
    private static String settings(List<Setting> settings) {
        StringJoiner text = new StringJoiner(", ");
        for (Setting setting : settings) {
            text.add(Narration.setting(setting));
        }
        return text.toString();
    }

    /** Such as {@code Bow, Arrow × 2}. */
    public static String items(List<Item> items) {
        StringJoiner text = new StringJoiner(", ");
        for (Map.Entry<Item, Integer> total : Totals.of(items).entrySet()) {
            text.add(times(total.getKey().title(), total.getValue()));
        }
        return text.toString();
    }

    /** Such as {@code Arrow × 2}, or for one the words alone. */
    public static String times(String words, int count) {
        return count > 1 ? words + " × " + count : words;
    }

    /** What a restart does. */
    public static String restart(Mechanics mechanics) {
        return "The hero may restart" + (mechanics.restartsInPlace() ? " in place" : "")
                + (mechanics.resets().isEmpty() ? "" : ", which resets " + Wording.and(mechanics.resets()));
    }
}
