package dev.temples.model;

import java.util.Optional;

/**
 * The template from which a fight room's quest is made: a layout's {@code content.quest}.
 *
 * @param beastId the beast that stands for the chore
 * @param difficulty its share of the temple's size
 * @param title what the hero has to do, in words
 */
public record Chore(Optional<String> beastId, int difficulty, Optional<String> title) {
    /** A fight with a difficulty and no beast yet. */
    public static Chore of(int difficulty) {
        return new Chore(Optional.empty(), difficulty, Optional.empty());
    }

    /** A fight with this beast. */
    public static Chore of(String beastId, int difficulty) {
        return new Chore(Optional.of(beastId), difficulty, Optional.empty());
    }

    /** The same fight with these words for the chore. */
    public Chore titled(String words) {
        return new Chore(beastId, difficulty, Optional.of(words));
    }
}
