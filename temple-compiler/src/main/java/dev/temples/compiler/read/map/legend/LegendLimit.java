package dev.temples.compiler.read.map.legend;

/** The most that a map may come to once its legend is applied. */
public enum LegendLimit {
    RULES(10_000, "10,000 rules a legend"),
    TILES(16_777_216, "16,777,216 tiles within the edges of its levels"),
    PIXELS(1_000_000_000, "1,000,000,000 pixels within the edges of its levels, for a hero with a body"),
    EDGES(50_000_000, "50,000,000 rows of pixels along the edges of its shapes, each with the hero's height added"),
    COVERED(100_000_000, "100,000,000 tiles under its objects"),
    THINGS(20_000, "20,000 doors, loot, switches, warps and goals"),
    STACK(100, "100 doors, goals, automatic things and conditions on one tile"),
    PATCHES(200_000, "200,000 separate patches of floor and ledge tiles"),
    AREAS(50_000, "50,000 areas");

    public final int max;
    private final String words;

    LegendLimit(int max, String words) {
        this.max = max;
        this.words = words;
    }

    public String refusal(String subject) {
        return subject + " " + complaint();
    }

    public String complaint() {
        return "is past the limit of " + words;
    }
}
