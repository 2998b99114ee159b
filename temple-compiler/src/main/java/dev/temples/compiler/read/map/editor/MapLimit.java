package dev.temples.compiler.read.map.editor;

/** The most that a map may hold, and may come to once its legend is applied. */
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
    PIXELS(500_000_000, "500,000,000 pixels from the origin"),

    RULES(10_000, "10,000 rules a legend"),
    LEVEL_TILES(16_777_216, "16,777,216 tiles within the edges of its levels"),
    LEVEL_PIXELS(1_000_000_000, "1,000,000,000 pixels within the edges of its levels, for a hero with a body"),
    EDGES(50_000_000, "50,000,000 rows of pixels along the edges of its shapes, each with the hero's height added"),
    COVERED(100_000_000, "100,000,000 tiles under its objects"),
    THINGS(20_000, "20,000 doors, loot, switches, warps and goals"),
    STACK(100, "100 doors, goals, automatic things and conditions on one tile"),
    PATCHES(200_000, "200,000 separate patches of floor and ledge tiles"),
    AREAS(50_000, "50,000 areas");

    static final String PAST = "is past the limit of ";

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
        return subject + " " + complaint();
    }

    /** The same without its subject. */
    public String complaint() {
        return PAST + words;
    }
}
