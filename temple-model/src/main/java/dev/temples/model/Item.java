package dev.temples.model;

import dev.temples.internal.Spaces;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Something that a hero picks up. Names that differ in letter case, or in {@code _} for {@code -}, are one item. */
public final class Item {
    /** Spent on a lock. */
    public static final Item SMALL_KEY = new Item("key");
    /** Spent on a cracked wall. */
    public static final Item BOMB = new Item("Bomb");
    /** Opens Boss doors, and is kept. */
    public static final Item BOSS_KEY = new Item("master-key");
    /** The temple's map. */
    public static final Item MAP = new Item("map");
    /** The temple's compass. */
    public static final Item COMPASS = new Item("compass");
    /** The prize in the Master Room. */
    public static final Item PEGASUS = new Item("Pegasus");

    /** What a room's gold counts as, in a temple that spends it. */
    public static final Item GOLD = new Item("gold");

    private final String name;
    private final String identity;

    private Item(String name) {
        this.name = name;
        this.identity = fold(name);
    }

    /** The item of this name. Every spelling of a constant above gives an equal item. */
    public static Item of(String name) {
        if (Spaces.isBlank(name)) {
            throw new IllegalArgumentException("An item needs a name");
        }
        Item item = new Item(Spaces.strip(name));
        return switch (item.identity.replace(' ', '-')) {
            case "key", "small-key" -> SMALL_KEY;
            case "bomb" -> BOMB;
            case "master-key", "boss-key", "big-key" -> BOSS_KEY;
            case "map" -> MAP;
            case "compass" -> COMPASS;
            case "pegasus" -> PEGASUS;
            default -> item;
        };
    }

    private static String fold(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The name as files spell it. */
    public String name() {
        return name;
    }

    /** The name as a sentence spells it, such as {@code small key} or {@code Boss Key}. */
    public String title() {
        return equals(SMALL_KEY) ? "small key" : equals(BOSS_KEY) ? "Boss Key" : name;
    }

    /** Whether every temple spends it: a small key or a Bomb. {@link Temple#spends} knows a temple's own too. */
    public boolean isSpent() {
        return equals(SMALL_KEY) || equals(BOMB);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Item that && identity.equals(that.identity);
    }

    @Override
    public int hashCode() {
        return identity.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
