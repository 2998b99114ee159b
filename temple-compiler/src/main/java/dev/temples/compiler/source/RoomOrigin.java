package dev.temples.compiler.source;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.model.Position;
import java.util.Optional;

/**
 * Where a room came from.
 *
 * @param location where the author describes it, or the cell that dressing added it for
 * @param label its token in a layout, or the name of its hall in a converted dungeon
 * @param cell that cell, in the coordinates of the source file
 * @param role for a room that dressing added, what for; no two rooms of one cell have the same role
 */
public record RoomOrigin(Location location, String label, Position cell, Optional<String> role) {}
