package dev.temples.compiler.read.map.editor.value;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells the names that designers give to layers of walls. */
public final class WallWords {
    private static final Set<String> WALLS =
            Set.of("wall", "walls", "collision", "collisions", "collider", "colliders", "solid", "solids");
    /** They say only that it is a layer. */
    private static final Set<String> FILLERS = Set.of("map", "layer", "tile", "tiles", "object", "objects", "mask", "");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|\\P{L}+");

    private WallWords() {}

    /** True for {@code Walls} and {@code MAP_COLLISION_LAYER}, and not for {@code Fake walls} or {@code NoCollision}. */
    public static boolean fit(String name) {
        boolean any = false;
        for (String part : BETWEEN_WORDS.split(name, -1)) {
            String word = part.toLowerCase(Locale.ROOT);
            if (!WALLS.contains(word) && !FILLERS.contains(word)) {
                return false;
            }
            any |= WALLS.contains(word);
        }
        return any;
    }
}
