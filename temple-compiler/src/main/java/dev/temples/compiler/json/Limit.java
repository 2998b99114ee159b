package dev.temples.compiler.json;

/** The most that a user's file may hold. */
public enum Limit {
    FILE_BYTES(16 * 1024 * 1024, "16 MB a file"),
    NESTING(64, "JSON nested 64 deep"),
    FLOORS(200, "200 floors"),
    ROW_OR_COLUMN(1_000, "row or column 1,000"),
    ROOMS(20_000, "20,000 rooms a temple");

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

    /** The message that refuses this subject, such as {@code the file is past the limit of 16 MB a file}. */
    public String refusal(String subject) {
        return subject + " is past the limit of " + words;
    }
}
