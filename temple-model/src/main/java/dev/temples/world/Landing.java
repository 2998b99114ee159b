package dev.temples.world;

import dev.temples.model.Position;
import dev.temples.model.Thing;
import java.util.List;

/**
 * Where a start or a restart puts the hero.
 *
 * @param position the cell, or on a map the very tile
 * @param acting the automatic things that act there, in order
 */
public record Landing(Place place, Position position, List<Thing> acting) {}
