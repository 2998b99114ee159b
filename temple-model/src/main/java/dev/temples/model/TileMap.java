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
        List<String> startEnters,
        Walking walking) {
    /** Copies the lists. */
    public TileMap {
        levels = List.copyOf(levels);
        areas = List.copyOf(areas);
        things = List.copyOf(things);
        steps = List.copyOf(steps);
        startEnters = List.copyOf(startEnters);
    }

    /** A map whose hero steps from each tile to the four beside it. */
    public TileMap(
            List<Level> levels,
            List<Area> areas,
            List<Thing> things,
            List<Step> steps,
            Position start,
            List<String> startEnters) {
        this(levels, areas, things, steps, start, startEnters, Walking.PLAIN);
    }

    /** How the hero moves, and so whether the map's positions are tiles or pixels. */
    public Gait gait() {
        return walking.gait();
    }
}
