package dev.temples.compiler.classic.plan;

import dev.temples.model.Chore;
import java.util.Optional;

/**
 * A beast of a temple's theme.
 *
 * @param id the game's name for it
 * @param tier the rooms that it can live in
 * @param difficulty a number in the tier's band
 * @param words the chore that it stands for
 */
public record Beast(String id, Tier tier, int difficulty, Optional<String> words) {
    /** The fight with this beast. */
    public Chore chore() {
        return new Chore(Optional.of(id), difficulty, words);
    }
}
