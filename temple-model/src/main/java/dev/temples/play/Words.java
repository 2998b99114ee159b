package dev.temples.play;

import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.StringJoiner;

/** Phrases that events and refusals share. */
final class Words {
    private static final List<String> NUMBERS = List.of(
            "No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve");

    private Words() {}

    static String count(int number) {
        return number < NUMBERS.size() ? NUMBERS.get(number) : Integer.toString(number);
    }

    static String loot(Loot loot) {
        StringJoiner words = new StringJoiner(", ");
        for (Item item : new LinkedHashSet<>(loot.items())) {
            words.add(loot.count(item) > 1 ? item.title() + " x" + loot.count(item) : item.title());
        }
        return (loot.gold() > 0 ? words.add(loot.gold() + " gold") : words).toString();
    }

    static boolean isCracked(Passage passage) {
        return passage.lock().filter(Lock::isCrackedWall).isPresent();
    }
}
