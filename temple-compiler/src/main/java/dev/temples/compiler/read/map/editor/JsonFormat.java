package dev.temples.compiler.read.map.editor;

import java.util.List;

/** Which parts of a JSON file are worth keeping. */
enum JsonFormat {
    TILED,
    LDTK,
    /** Only what tells an LDtk project from a Tiled map. */
    VERSION,
    /** All, whatever the keys: they are the user's own. */
    WHOLE;

    /** What to make of a member. */
    enum Use {
        KEEP,
        SKIP,
        /** Keeps it, and all within it. */
        KEEP_WHOLE,
        /** Packs a list of unsigned numbers into an int[]. */
        NUMBERS,
        /** Packs the {@link #PICTURE} of each object in a list into one int[], or keeps a fault in their place. */
        PICTURES,
        /** The same for {@link #OLD_CELL}. */
        OLD_CELLS
    }

    /** The numbers that are packed for each of LDtk's pictures: x, y, tile id and flips. */
    static final List<String> PICTURE = List.of("px", "px", "t", "f");

    /** The same for each IntGrid cell before LDtk 0.8: its index, and its value less one. */
    static final List<String> OLD_CELL = List.of("coordId", "v");

    /** The owner has the members that came before this one. */
    Use use(Node owner, String key) {
        return switch (this) {
            case TILED -> ofTiled(key);
            case LDTK -> ofLdtk(owner, key);
            case VERSION -> key.equals("jsonVersion") ? Use.KEEP : Use.SKIP;
            case WHOLE -> Use.KEEP;
        };
    }

    private static Use ofTiled(String key) {
        return switch (key) {
            case "data" -> Use.NUMBERS;
            case "properties", "propertytypes", "tileproperties", "tilepropertytypes", "value" -> Use.KEEP_WHOLE;
            case "wangsets", "animation" -> Use.SKIP;
            default -> Use.KEEP;
        };
    }

    private static Use ofLdtk(Node owner, String key) {
        return switch (key) {
            case "intGridCsv" -> Use.NUMBERS;
            case "intGrid" -> owner.has("intGridCsv") ? Use.SKIP : Use.OLD_CELLS;
            case "gridTiles", "autoLayerTiles" -> Use.PICTURES;
            case "__value" -> Use.KEEP_WHOLE;
            case "autoRuleGroups",
                    "cachedPixelData",
                    "savedSelections",
                    "customData",
                    "enums",
                    "externalEnums",
                    "toc" -> Use.SKIP;
            case "realEditorValues", "autoTiles" -> Use.SKIP;
            case "__neighbours", "__tile", "__tags", "__grid", "__smartColor", "__worldX", "__worldY" -> Use.SKIP;
            default -> Use.KEEP;
        };
    }
}
