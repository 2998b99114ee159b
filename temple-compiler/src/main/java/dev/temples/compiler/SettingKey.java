package dev.temples.compiler;

/** The settings that every {@link Tool} offers. A tool gathers their text, and {@link Settings#parse} reads it. */
public enum SettingKey {
    /** The solver's steps for one temple before its verdict is undecided. */
    SEARCH_BUDGET("searchBudget"),
    /** Rules at another severity, with commas between them: {@code map=off,pointless-lock=error}. */
    SEVERITIES("severities"),
    /** The keys that are the game's own data, with commas between them: {@code difficulty,chestId}. */
    OWN_KEYS("ownKeys"),
    /** What loads the maps of a legend that does not say: {@code libgdx} or {@code tiled}. */
    ENGINE("engine"),
    /** Whether a warning counts as an error. */
    FAIL_ON_WARNING("failOnWarning"),
    /** Whether an error fails the build. */
    FAIL_ON_ERROR("failOnError");

    private final String key;

    SettingKey(String key) {
        this.key = key;
    }

    /** Its name in a POM's configuration, such as {@code searchBudget}. */
    public String key() {
        return key;
    }

    /** Its name as this tool's user types it. */
    public String nameIn(Tool tool) {
        return tool.nameOf(key);
    }
}
