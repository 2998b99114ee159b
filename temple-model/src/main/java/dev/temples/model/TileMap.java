package dev.temples.model;

import java.util.List;

/**
 * An editor's map, flooded into areas. Each area is a room of its temple.
 *
 * @param start the tile on which the hero enters
 * @param startEnters the ids of the automatic things that starting sets off, in order
 */
public record TileMap(
        List<Level> levels,
        List<Area> areas,
        List<Thing> things,
        List<Step> steps,
        Position start,
        List<String> startEnters) {
    /** Copies the lists. */
    public TileMap {
        levels = List.copyOf(levels);
        areas = List.copyOf(areas);
        things = List.copyOf(things);
        steps = List.copyOf(steps);
        startEnters = List.copyOf(startEnters);
    }
}
