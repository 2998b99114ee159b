package dev.temples.compiler.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The keys of one kind of object, and what becomes of any other key in it. */
public final class Shape {
    /** The key under which anything at all is the game's own data. */
    public static final String PROPERTIES = "properties";

    /** Tells a slip from the game's own data by what an unknown key holds. */
    public interface Suspicion {
        /** What is wrong with this member, if anything. */
        Optional<String> of(JsonValue member);
    }

    private final String what;
    private final List<String> keys;
    private final boolean open;
    private final Map<String, String> homes;
    private final @Nullable Suspicion suspicion;

    private Shape(
            String what, List<String> keys, boolean open, Map<String, String> homes, @Nullable Suspicion suspicion) {
        this.what = what;
        this.keys = keys;
        this.open = open;
        this.homes = homes;
        this.suspicion = suspicion;
    }

    /**
     * An object with these keys and no others.
     *
     * @param what its name in a message, such as {@code a waiver}
     */
    public static Shape closed(String what, String... keys) {
        return new Shape(what, List.of(keys), false, Map.of(), null);
    }

    /** An object with these keys and {@code properties}, in which a key that is no slip is the game's own data. */
    public static Shape open(String what, String... keys) {
        List<String> all = new ArrayList<>(List.of(keys));
        all.add(PROPERTIES);
        return new Shape(what, List.copyOf(all), true, Map.of(), null);
    }

    /**
     * The same shape, in which these keys are in the wrong place.
     *
     * @param home where they belong, such as {@code under "content"}
     */
    public Shape misplaced(String home, String... strays) {
        return misplaced(home, List.of(strays));
    }

    /** The same shape, in which these keys are in the wrong place unless they are its own. */
    public Shape misplaced(String home, List<String> strays) {
        Map<String, String> more = new LinkedHashMap<>(homes);
        for (String stray : strays) {
            if (!keys.contains(stray)) {
                more.putIfAbsent(stray, home);
            }
        }
        return new Shape(what, keys, open, more, suspicion);
    }

    /** The same shape, with a last check on each key that would be the game's own. */
    public Shape suspecting(Suspicion check) {
        return new Shape(what, keys, open, homes, check);
    }

    /** The known keys, in order. */
    public List<String> keys() {
        return keys;
    }

    /** Whether other keys may be the game's own data. */
    public boolean isOpen() {
        return open;
    }

    String what() {
        return what;
    }

    /** Why this key, which is in the wrong place, cannot stay. */
    Optional<String> wrongPlace(String key) {
        String letters = Spelling.letters(key);
        for (Map.Entry<String, String> home : homes.entrySet()) {
            String stray = Spelling.letters(home.getKey());
            // Only a long key is safely told from a game's own word when it is both misplaced and misspelt.
            if (stray.equals(letters) || (stray.length() >= 8 && Spelling.edits(stray, letters) == 1)) {
                return Optional.of(Spelling.quote(key) + " is in the wrong place: " + Spelling.quote(home.getKey())
                        + " belongs " + home.getValue());
            }
        }
        return Optional.empty();
    }

    Optional<String> suspect(JsonValue member) {
        return suspicion == null ? Optional.empty() : suspicion.of(member);
    }
}
