package dev.temples.compiler.report.draw;

import dev.temples.audit.Labels;
import dev.temples.audit.Narration;
import dev.temples.internal.Wording;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Mechanics;
import dev.temples.model.Passage;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.solve.Solution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The phrases that pictures and the page share. */
public final class Captions {
    private Captions() {}

    /** What is said of a losing play's last move. */
    public static String loss(Solution solution) {
        return solution.lostEarlier() ? "the temple is lost by here" : "the temple is lost here";
    }

    /** Such as {@code north door, needs a small key and the Boss Key}. */
    public static String passage(Temple temple, Passage passage) {
        String bars = bars(temple, passage.locks(), passage.condition());
        return bars.isEmpty() ? passage.title() : passage.title() + ", " + bars;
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
                needs.add(lock(lock.opener()));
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
    public static String needs(Temple temple, Optional<Item> lock, Condition condition) {
        String needed = condition.isAlways() ? "" : Narration.condition(temple, condition);
        return lock.isEmpty() ? needed : lock(lock.get()) + (needed.isEmpty() ? "" : " and " + needed);
    }

    private static String lock(Item item) {
        return item.equals(Item.BOSS_KEY) ? "the Boss Key" : Wording.withArticle(item.title());
    }

    /** What a thing holds and does, by the names of the rows of its card. */
    public static Map<String, String> facts(Temple temple, Thing thing) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Contents", thing.loot().summary());
        facts.put("Needs", needs(temple, thing.lock(), thing.needs().and(thing.openedBy())));
        if (thing.kind() == Thing.Kind.SWITCH && !thing.automatic()) {
            facts.put("Lever sets", choice(thing.sets()));
        } else {
            facts.put(thing.kind() == Thing.Kind.LOOT ? "Taking sets" : "Entering sets", settings(thing.sets()));
        }
        facts.put(
                "Leads to",
                thing.target().map(to -> Labels.position(temple, to)).orElse(""));
        facts.put("Acts", thing.automatic() ? "on entering" : "");
        facts.values().removeIf(String::isEmpty);
        return facts;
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
    public static String settings(List<Setting> settings) {
        List<String> parts = new ArrayList<>();
        for (Setting setting : settings) {
            parts.add(setting.switchName() + " to " + setting.state());
        }
        return String.join(", ", parts);
    }

    /** Such as {@code Bow, Arrow × 2}. */
    public static String items(List<Item> items) {
        List<String> parts = new ArrayList<>();
        for (Item item : new LinkedHashSet<>(items)) {
            int count = Collections.frequency(items, item);
            parts.add(count == 1 ? item.title() : item.title() + " × " + count);
        }
        return String.join(", ", parts);
    }

    /** What a restart does. */
    public static String restart(Mechanics mechanics) {
        return "The hero may restart"
                + (mechanics.resets().isEmpty() ? "" : ", which resets " + Wording.and(mechanics.resets()));
    }
}
