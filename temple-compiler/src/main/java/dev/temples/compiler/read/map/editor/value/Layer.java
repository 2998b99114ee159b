package dev.temples.compiler.read.map.editor.value;

import dev.temples.compiler.diagnostic.Location;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A layer of tiles or objects in one level.
 *
 * @param groups the names of the Tiled groups around it, outermost first
 * @param offsetX in pixels, with its groups' offsets. It is still to be added to a {@link TileChunk}'s position, and
 *     is already part of a {@link MapObject#box}.
 * @param misfit why it is not drawn where its positions say, to follow "the layer", such as {@code has parallax}
 * @param fields its properties that are set, each name after {@link #FIELDS}
 */
public record Layer(
        String name,
        List<String> groups,
        Location location,
        int tileWidth,
        int tileHeight,
        double offsetX,
        double offsetY,
        Optional<String> misfit,
        Map<String, Object> fields) {

    /** What a legend writes before the name of a layer's property. */
    public static final String FIELDS = "@layer.";

    /** The misfit of one that scrolls at a speed of its own. */
    public static final Optional<String> PARALLAX = Optional.of("has parallax");

    /** Copies the list. */
    public Layer {
        groups = List.copyOf(groups);
    }

    /** Whether its offset is a whole number of its tiles. */
    public boolean hasWholeOffset() {
        return offsetX % tileWidth == 0 && offsetY % tileHeight == 0;
    }

    /** One with no name, on the grid. */
    public static Layer plain(Location location, int tileWidth, int tileHeight) {
        return new Layer("", List.of(), location, tileWidth, tileHeight, 0, 0, Optional.empty(), Map.of());
    }

    /** The place of its tile 0,0, without its offset. */
    public Box cell() {
        return new Box(0, 0, tileWidth, tileHeight);
    }

    /** The {@link TileKind#misfit} of a picture of this size on it. */
    public Optional<String> misfitOf(int width, int height) {
        return width == tileWidth && height == tileHeight
                ? Optional.empty()
                : Optional.of(
                        "is " + width + " by " + height + " pixels on a grid of " + tileWidth + " by " + tileHeight);
    }
}
