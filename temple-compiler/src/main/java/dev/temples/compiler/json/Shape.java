package dev.temples.compiler.json;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The keys of one kind of object, and what becomes of any other key in it.
 *
 * @param homes where each key of another object belongs
 * @param inner the objects within it that have {@code properties} of their own
 */
public record Shape(
        String what,
        List<String> keys,
        Others others,
        Map<String, String> homes,
        List<Inner> inner,
        Set<String> yieldingKeys) {
    /**
     * Keys that the format took after games could declare them as their own. Where a shape has one, a file that declares
     * it keeps it as the game's.
     */
    private static final Set<String> YIELDING =
            Set.of("dungeons", "endless", "missable", "refills", "checkpoint", "finale", "onPass", "inPlace");

    /** Keys of the format that older files may use for their own data. Every other key of a shape was always the format's. */
    public static final Set<String> MECHANICS = Set.of(
            "switches",
            "spent",
            "brings",
            "mayBring",
            "restart",
            "passages",
            "dungeons",
            "endless",
            "missable",
            "onPass",
            "sets",
            "onEnter",
            "onTake",
            "automatic",
            "refills",
            "checkpoint",
            "finale");

    /** The key under which anything at all is the game's own data. */
    public static final String PROPERTIES = "properties";

    /** What a key is that the shape does not list. */
    public enum Others {
        FAULT,
        UNCHECKED,
        FREE
    }

    /** A key that holds one object of a shape, or many. */
    public record Inner(String key, Shape shape, boolean many) {}

    /**
     * An object with these keys. Any other is the game's own data, and breaks {@code unchecked-key} unless it is declared.
     *
     * @param what its name in a message, such as {@code a waiver}
     */
    public static Shape of(String what, String... keys) {
        return new Shape(what, List.of(keys), Others.UNCHECKED, Map.of(), List.of(), YIELDING);
    }

    /** As {@link #of}, with {@code properties} too. */
    public static Shape open(String what, String... keys) {
        return of(what, keys).and(PROPERTIES);
    }

    /** An object in a file that describes no temple, where any other key is a fault. */
    public static Shape closed(String what, String... keys) {
        return new Shape(what, List.of(keys), Others.FAULT, Map.of(), List.of(), YIELDING);
    }

    /** An object that holds nothing but the game's own data. */
    public static Shape free(String what) {
        return new Shape(what, List.of(PROPERTIES), Others.FREE, Map.of(), List.of(), YIELDING);
    }

    /** Whether this key may stand anywhere without being declared. */
    public static boolean isComment(String key) {
        return key.equals("comment") || key.equals("$comment");
    }

    /** The same shape, with these keys too. */
    public Shape and(String... more) {
        return and(List.of(more));
    }

    /** The same shape, with these keys too. */
    public Shape and(List<String> more) {
        List<String> all = new ArrayList<>(keys);
        all.addAll(more);
        return new Shape(what, List.copyOf(all), others, homes, inner, yieldingKeys);
    }

    /**
     * The same shape, with a hint for these keys of other objects.
     *
     * @param home where they belong, such as {@code under "content"}
     */
    public Shape misplaced(String home, String... strays) {
        return misplaced(home, List.of(strays));
    }

    /** The same shape, with a hint for those of these keys that are not its own. */
    public Shape misplaced(String home, List<String> strays) {
        Map<String, String> more = new LinkedHashMap<>(homes);
        for (String stray : strays) {
            if (!keys.contains(stray)) {
                more.putIfAbsent(stray, home);
            }
        }
        return new Shape(what, keys, others, more, inner, yieldingKeys);
    }

    /** The same shape, in which these keys are {@link #YIELDING} too. */
    public Shape yielding(String... newer) {
        Set<String> more = new HashSet<>(yieldingKeys);
        Collections.addAll(more, newer);
        return new Shape(what, keys, others, homes, inner, more);
    }

    /** The same shape, whose key holds one object of another. */
    public Shape holding(String key, Shape shape) {
        return with(new Inner(key, shape, false));
    }

    /** The same shape, whose key holds a list or a table of objects of another. */
    public Shape holdingEach(String key, Shape shape) {
        return with(new Inner(key, shape, true));
    }

    private Shape with(Inner one) {
        List<Inner> more = new ArrayList<>(inner);
        more.add(one);
        return new Shape(what, keys, others, homes, List.copyOf(more), yieldingKeys);
    }

    /** Where a key of another object belongs. */
    Optional<String> home(String key) {
        String letters = Spelling.letters(key);
        for (Map.Entry<String, String> home : homes.entrySet()) {
            String stray = Spelling.letters(home.getKey());
            // Only a long key is told from a game's own word when it is both misplaced and misspelt.
            if (stray.equals(letters) || (stray.length() >= 8 && Spelling.edits(stray, letters) == 1)) {
                return Optional.of(Spelling.quote(home.getKey()) + " belongs " + home.getValue());
            }
        }
        return Optional.empty();
    }
}
