package dev.temples.compiler.source;

import dev.temples.compiler.read.map.editor.value.Scenery;
import java.util.List;

/**
 * A level as its editor shows it.
 *
 * @param tileWidth the pixels of one tile of the temple
 * @param scenery from the bottom up
 */
public record Backdrop(int tileWidth, int tileHeight, List<Scenery> scenery) {}
