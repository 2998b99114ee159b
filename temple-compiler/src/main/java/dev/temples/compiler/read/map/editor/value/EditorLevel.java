package dev.temples.compiler.read.map.editor.value;

import dev.temples.compiler.diagnostic.Location;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An LDtk level or a Tiled map. Its pixels count from its own top left corner.
 *
 * @param name LDtk's identifier, or the Tiled file's name without its ending; two levels may share one
 * @param id LDtk's iid; empty text for Tiled
 * @param location its start, in the file that holds its layers
 * @param placement empty where positions mean nothing: a lone map, a list of maps, a linear layout
 * @param tileWidth Tiled's grid, or the LDtk project's default grid; each {@link Layer} has its own
 * @param extent the level's one box or, for an infinite map, its distinct chunks, which may lie left of or above 0
 * @param tileLayers in the file's order
 * @param objects of all layers, in the file's order
 * @param scenery what the editor shows, from the bottom up
 * @param fields its properties that are set, each name after {@link #FIELDS}
 */
public record EditorLevel(
        String name,
        String id,
        Location location,
        Optional<Placement> placement,
        int tileWidth,
        int tileHeight,
        List<Box> extent,
        List<TileLayer> tileLayers,
        List<MapObject> objects,
        List<Scenery> scenery,
        Map<String, Object> fields) {

    /** What a legend writes before the name of a level's property. */
    public static final String FIELDS = "@level.";

    /**
     * A level's top left corner in its world, in pixels. Levels can touch only in one world and at one depth.
     *
     * @param world counts an LDtk project's worlds from 0
     */
    public record Placement(int world, int depth, int x, int y) {}

    /** Copies the lists. */
    public EditorLevel {
        extent = List.copyOf(extent);
        tileLayers = List.copyOf(tileLayers);
        objects = List.copyOf(objects);
        scenery = List.copyOf(scenery);
    }

    /** The smallest box that holds its corner 0,0 and all of its extent. */
    public Box bounds() {
        Box bounds = new Box(0, 0, 0, 0);
        for (Box box : extent) {
            bounds = bounds.hull(box);
        }
        return bounds;
    }
}
