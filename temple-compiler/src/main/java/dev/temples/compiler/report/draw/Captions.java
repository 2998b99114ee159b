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
import java.util.stream.Collectors;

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

    /** What a thing holds and does, by the names of the rows of its card. */
    public static Map<String, String> facts(Temple temple, Thing thing) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Contents", thing.loot().summary());
        facts.put("Needs", needs(temple, thing));
        if (thing.kind() == Thing.Kind.SWITCH && !thing.automatic()) {
            facts.put("Lever sets", choice(thing.sets()));
        } else {
            facts.put(
                    thing.isLoot() ? "Taking sets" : thing.kind() == Thing.Kind.WARP ? "Riding sets" : "Entering sets",
                    settings(thing.sets()));
        }
        facts.put(
                thing.kind() == Thing.Kind.WARP ? "Leads to" : "Restart at",
                thing.target().map(to -> Labels.position(temple, to)).orElse(""));
        facts.put("Note", Badges.traits(thing).stream().map(Badge::label).collect(Collectors.joining("; ")));
        facts.values().removeIf(String::isEmpty);
        return facts;
    }

    /** The states of one switch, such as {@code water to high or low}. */
    public static String choice(List<Setting> states) {
        List<String> names = states.stream().map(Setting::state).toList();
        return states.isEmpty() ? "" : states.get(0).switchName() + " to " + Wording.or(names);
    }

    /** Such as {@code water: low}. */
    public static String setting(Setting setting) {
        return setting.switchName() + ": " + setting.state();
    }

    /** Such as {@code water to low, crystal to red}. */
    private static String settings(List<Setting> settings) {
        return settings.stream().map(Narration::setting).collect(Collectors.joining(", "));
    }

    /** Such as {@code Bow, Arrow × 2}. */
    public static String items(List<Item> items) {
        List<String> parts = new ArrayList<>();
        Totals.of(items).forEach((item, count) -> parts.add(count == 1 ? item.title() : item.title() + " × " + count));
        return String.join(", ", parts);
    }

    /** What a restart does. */
    public static String restart(Mechanics mechanics) {
        return "The hero may restart" + (mechanics.restartsInPlace() ? " in place" : "")
                + (mechanics.resets().isEmpty() ? "" : ", which resets " + Wording.and(mechanics.resets()));
    }
}
