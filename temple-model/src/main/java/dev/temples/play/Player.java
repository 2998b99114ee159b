package dev.temples.play;

/**
 * Who walks a temple.
 *
 * @param id what the quest board calls them
 * @param gameMaster whether this is a Game Master's profile, which wakes nothing
 */
public record Player(String id, boolean gameMaster) {
    /** An ordinary hero. */
    public static Player hero(String id) {
        return new Player(id, false);
    }

    /** A Game Master. */
    public static Player gameMaster(String id) {
        return new Player(id, true);
    }
}
