package dev.temples.model;

import java.util.List;

/**
 * A step from a tile of one area to a tile of another. It stands for every step between the two that plays alike. A warp
 * that is used at will and keeps the hero's offset has a step for each ride, whose two tiles are the same.
 *
 * @param from the area that it leaves
 * @param to the area in which the hero ends up: where the warp lands, if it enters an automatic one
 * @param fromTile a tile that it leaves
 * @param toTile the tile that it steps onto from there
 * @param direction of a diagonal step, north or south
 * @param needs what the floor stepped onto needs, with that whose corner it passes or on which a body stands
 * @param enters the ids of the things that it steps into, after the doors whose corners it passes. Doors bar it, and automatic things act in this order. An
 *     automatic warp is last, and its {@link Thing#landing} follows.
 */
public record Step(
        Position from,
        Position to,
        Position fromTile,
        Position toTile,
        Direction direction,
        Condition needs,
        List<String> enters) {
    /** Copies the list. */
    public Step {
        enters = List.copyOf(enters);
    }
}
