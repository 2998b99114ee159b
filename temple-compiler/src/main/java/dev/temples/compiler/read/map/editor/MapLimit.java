package dev.temples.compiler.read.map.editor;

/** The most that a map may hold. */
public enum MapLimit {
    FILE_BYTES(256 * 1024 * 1024, "256 MB a map file"),
    /** Tile data aside. It bounds the memory that a file takes, and the fields that inheritance multiplies. */
    VALUES(2_000_000, "2,000,000 values besides tiles"),
    NESTING(100, "nesting 100 deep"),
    LEVELS(10_000, "10,000 levels"),
    /** Empty places count too. At four bytes a tile, this is also the limit on unpacked data. */
    TILES(32_000_000, "32,000,000 tiles in all layers (128 MB unpacked)"),
    OBJECTS(50_000, "50,000 objects"),
    CORNERS(1_000_000, "1,000,000 vertices in its shapes"),
    PIXELS(500_000_000, "500,000,000 pixels from the origin");

    static final String PAST = " is past the limit of ";

    private final int max;
    private final String words;

    MapLimit(int max, String words) {
        this.max = max;
        this.words = words;
    }

    /** The largest value allowed. */
    public int max() {
        return max;
    }

    /** The message that refuses this subject, such as {@code the map is past the limit of 50,000 objects}. */
    public String refusal(String subject) {
        return subject + PAST + words;
    }
}
