package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.Level;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import java.util.List;

/**
 * A level in which everything has taken a rule.
 *
 * @param name the level's name, made unique
 * @param objects the meaning of each of the level's objects
 */
record MatchedLevel(Level level, String name, List<Tiles> layers, List<Meaning> objects) {
    /** A layer, and the meaning of each kind in its palette. */
    record Tiles(TileLayer tiles, List<Meaning> palette) {
        /** Whether some of its tiles are not ignored. */
        boolean playsAPart() {
            for (Meaning meaning : palette) {
                if (meaning.role != Role.IGNORE) {
                    return true;
                }
            }
            return false;
        }
    }
}
