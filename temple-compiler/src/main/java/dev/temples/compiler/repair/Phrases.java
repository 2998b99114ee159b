package dev.temples.compiler.repair;

import dev.temples.internal.Wording;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Temple;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The words that repairs of all kinds of file share. */
public final class Phrases {
    private Phrases() {}

    /** Such as {@code a small key}, {@code 3 Bombs} or {@code the Boss Key}. */
    public static String items(Temple temple, Item item, int count) {
        if (count > 1) {
            return Wording.count(count, item.title());
        }
        return temple.spends(item) || temple.count(item) > 1
                ? Wording.withArticle(item.title())
                : "the " + item.title();
    }

    /** Such as {@code unlock the east door of Hall}. */
    public static String unlock(Temple temple, Item item, String way) {
        if (item.equals(Item.BOMB)) {
            return "turn " + way + " into a plain door";
        }
        return temple.spends(item) ? "unlock " + way : "let " + way + " open without " + items(temple, item, 1);
    }

    /** Such as {@code put a door in the east wall of Hall}. */
    public static String dig(Tweak.Dig dig, String room) {
        return dig.gap().isPresent()
                ? "put a corridor in the gap " + dig.side().keyword() + " of " + room
                : "put a door in the " + dig.side().keyword() + " wall of " + room;
    }

    /** Such as {@code a lever that sets water to high or low}. */
    static String lever(Lever lever) {
        return "a lever that sets " + lever.switchName() + " to " + Wording.or(lever.states());
    }

    /** Each tweak once, in order, with the number of times that it adds its item. */
    public static Map<Tweak, Integer> counted(List<Tweak> tweaks) {
        Map<Tweak, Integer> counts = new LinkedHashMap<>();
        for (Tweak tweak : tweaks) {
            Tweak first = tweak;
            for (Tweak earlier : counts.keySet()) {
                if (tweak instanceof Tweak.Add add && add.repeats(earlier)) {
                    first = earlier;
                }
            }
            counts.merge(first, 1, Integer::sum);
        }
        return counts;
    }

    /** The clauses as the start of a sentence. */
    public static String sentence(List<String> clauses) {
        return Wording.capitalised(Wording.joined(clauses, ", ", ", and "));
    }
}
