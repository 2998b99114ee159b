package dev.temples.compiler.json;

import dev.temples.model.Switch;
import java.util.List;

/** The most that a user's file may hold. */
public enum Limit {
    FILE_BYTES(16 * 1024 * 1024, "16 MB a file"),
    NESTING(64, "JSON nested 64 deep"),
    PARTS(1_000_000, "1,000,000 objects, lists and keys a file"),
    ITEMS(100_000, "100,000 items a list"),
    FLOORS(200, "200 floors"),
    ROW_OR_COLUMN(1_000, "row or column 1,000"),
    ROOMS(20_000, "20,000 rooms a temple"),
    SWITCHES(1_000, "1,000 switches"),
    STATES(Switch.MAX_STATES, Switch.MAX_STATES + " states a switch"),
    PASSAGES(50_000, "50,000 passages"),
    SPENT(1_000, "1,000 items under \"spent\""),
    BRINGS(1_000, "1,000 items under \"brings\""),
    MAY_BRING(100, "100 items under \"mayBring\""),
    MAY_BRING_COUNT(1_000, "1,000 of an item in one entry of \"mayBring\""),
    ITEMS_IN_ALL(1_000_000_000, "1,000,000,000 items a list, counts included"),
    DUNGEONS(1_000, "1,000 dungeons"),
    LEVERS(1_000, "1,000 levers a room"),
    CONDITION(2_000, "2,000 tests in a condition"),
    LOGIC(200_000, "200,000 tests and settings a temple, counted in every cell or thing that has them");

    private final int max;
    private final String words;

    Limit(int max, String words) {
        this.max = max;
        this.words = words;
    }

    /** The largest value allowed. */
    public int max() {
        return max;
    }

    /** Reports the first entry that is one too many, and says whether there was one. */
    public boolean refuses(List<JsonValue> entries, String subject) {
        if (entries.size() > max) {
            entries.get(max).keyError(refusal(subject));
        }
        return entries.size() > max;
    }

    /** The same for the entries of a value, if it is a list. */
    public boolean refuses(JsonValue list, String subject) {
        return refuses(list.peekEntries(), subject);
    }

    /** The message that refuses this subject, such as {@code the file is past the limit of 16 MB a file}. */
    public String refusal(String subject) {
        return subject + " is past the limit of " + words;
    }
}
