package dev.temples.compiler.source;

import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.model.Direction;
import java.util.Optional;

/**
 * The true shape of a part of a level, in its pixels.
 *
 * @param role what its rule says that it is, such as {@code wall}; a {@code floor} is one with a condition
 * @param thing the id of the thing that it is, or is a part of
 * @param toward the direction of a ledge
 */
public record Drawn(Figure figure, String role, Optional<String> thing, Optional<Direction> toward) {}
