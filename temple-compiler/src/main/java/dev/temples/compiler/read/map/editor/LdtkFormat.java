package dev.temples.compiler.read.map.editor;

import java.util.List;
import java.util.Set;

/** Which parts of an LDtk file are worth keeping. A fault in pictures matters only in layers that rules name. */
record LdtkFormat(Set<String> namedLayers) implements JsonNodes.Format {
    /** The numbers that are packed for each picture: x, y, tile id and flips. */
    static final List<String> PICTURE = List.of("px", "px", "t", "f");

    /** The same for each IntGrid cell before LDtk 0.8: its index, and its value less one. */
    static final List<String> OLD_CELL = List.of("coordId", "v");

    @Override
    public JsonNodes.Use use(Node owner, String key) {
        return switch (key) {
            case "intGridCsv" -> JsonNodes.Use.NUMBERS;
            case "intGrid" -> owner.has("intGridCsv") ? JsonNodes.Use.SKIP : JsonNodes.Use.RECORDS;
            case "gridTiles", "autoLayerTiles" ->
                mayNeedPictures(owner) ? JsonNodes.Use.RECORDS : JsonNodes.Use.RECORDS_IF_SOUND;
            case "__value" -> JsonNodes.Use.KEEP_WHOLE;
            case "autoRuleGroups",
                    "cachedPixelData",
                    "savedSelections",
                    "customData",
                    "enums",
                    "externalEnums",
                    "toc",
                    "realEditorValues",
                    "__neighbours",
                    "__tile",
                    "__tags",
                    "__grid",
                    "__smartColor",
                    "__worldX",
                    "__worldY",
                    "autoTiles" -> JsonNodes.Use.SKIP;
            default -> JsonNodes.Use.KEEP;
        };
    }

    /** LDtk writes a layer's name and type first, but a tool that sorts keys may not. */
    private boolean mayNeedPictures(Node layer) {
        return !layer.text("__type").equals("IntGrid")
                && (!layer.has("__identifier") || namedLayers.contains(layer.text("__identifier")));
    }

    @Override
    public List<String> packedKeys(String key) {
        return key.equals("intGrid") ? OLD_CELL : PICTURE;
    }
}
