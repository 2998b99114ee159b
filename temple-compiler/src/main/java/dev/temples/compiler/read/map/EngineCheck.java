package dev.temples.compiler.read.map;

import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.editor.value.LoaderQuirk;
import dev.temples.compiler.read.map.editor.value.TileKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Tells where libGDX would give the game another map than the one that is proved. Each breaks {@code ambiguous-map}. */
final class EngineCheck {
    private record Site(Location at, Optional<TileKind> tile) {}

    private record Words(String complaint, String cure) {}

    private final Map<Site, List<LoaderQuirk.Kind>> untold = new HashMap<>();
    private final Faults faults;

    /** Tells at once of what keeps a map from loading. */
    EngineCheck(List<LoaderQuirk> quirks, Faults faults) {
        this.faults = faults;
        for (LoaderQuirk quirk : quirks) {
            if (quirk.kind().stopsLoading()) {
                tell(quirk.kind(), quirk.at(), "libGDX cannot load this map: it");
            } else {
                untold.computeIfAbsent(new Site(quirk.at(), quirk.tile()), none -> new ArrayList<>())
                        .add(quirk.kind());
            }
        }
    }

    /** For an object, or a layer's kind of tile, that plays a part. */
    void check(Location at, Optional<TileKind> tile, Supplier<String> subject) {
        List<LoaderQuirk.Kind> kinds = untold.isEmpty() ? null : untold.remove(new Site(at, tile));
        if (kinds != null) {
            kinds.forEach(kind -> tell(kind, at, subject.get()));
        }
    }

    private void tell(LoaderQuirk.Kind kind, Location at, String subject) {
        Words words = words(kind);
        faults.breaks(
                Rule.AMBIGUOUS_MAP,
                "engine " + kind,
                at,
                subject + " " + words.complaint + "; " + words.cure,
                "If the game makes up for this itself, add this to the top of the temple file:",
                "\"engine\": \"tiled\",");
    }

    private static Words words(LoaderQuirk.Kind kind) {
        String format = "in Tiled's Map Properties, set Tile Layer Format to CSV or zlib";
        return switch (kind) {
            case INFINITE -> new Words("is infinite", "in Tiled's Map Properties, turn Infinite off");
            case ZSTD -> new Words("has a layer that is packed with zstd", format);
            case XML_TILES -> new Words("has a layer with an XML element for each tile", format);
            case OTHER_FORMAT ->
                new Words("mixes XML and JSON", "save its tilesets and templates in the map's own format");
            case ALIGNMENT ->
                new Words(
                        "is placed by its tileset's Object Alignment, which libGDX ignores",
                        "set that to Bottom Left, and move the objects back");
            case TILE_OFFSET ->
                new Words(
                        "is moved by its tileset's Drawing Offset, which libGDX leaves out of an object's position",
                        "set that to 0, and move the objects instead");
            case LAYER_OFFSET ->
                new Words(
                        "is moved by the offset of its layer or group, which libGDX leaves out of an object's position",
                        "set that to 0, and move the objects instead");
            case TEMPLATE ->
                new Words(
                        "comes from a template, which libGDX 1.13 does not read, and whose tile 1.14 may look up in the wrong tileset",
                        "select it in Tiled and choose Detach");
            case CLASS_KEY ->
                new Words(
                        "has its class saved as \"class\", for which libGDX gives no type",
                        "save the map and its tilesets with Tiled 1.10 or later, and not for compatibility with 1.9");
            case ROTATION ->
                new Words("is rotated, and libGDX loads its shape upright", "draw it as a polygon with no rotation");
            case CAPSULE -> new Words("is a capsule, which libGDX loads as a rectangle", "draw it as a polygon");
        };
    }
}
