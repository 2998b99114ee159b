package dev.temples.model;

import java.util.List;

/**
 * One level of an editor's map. Its tiles that are in no {@link Area} are wall, or outside.
 *
 * @param name also the name of its {@link Floor}
 * @param bounds its tiles, numbered as the editor shows them, so that they may start below 0
 * @param joins the levels that it touches in the world
 * @param editorId LDtk's iid, by which a save knows the level under another name; empty text for a Tiled map
 */
public record Level(String name, Tiles bounds, List<Join> joins, String editorId) {
    /** A level that touches another, and what to add to the other's rows and columns to count them as this one does. */
    public record Join(String level, int rows, int cols) {}

    /** Copies the list. */
    public Level {
        joins = List.copyOf(joins);
    }

    /** A level with no editor's id. */
    public Level(String name, Tiles bounds, List<Join> joins) {
        this(name, bounds, joins, "");
    }

    /** A level that touches no other. */
    public Level(String name, Tiles bounds) {
        this(name, bounds, List.of());
    }
}
