package dev.temples.compiler.source;

import dev.temples.compiler.read.map.editor.value.Scenery;
import java.util.List;
import java.util.function.Supplier;

/**
 * A level as its editor shows it.
 *
 * @param tileWidth the pixels of one tile of the temple
 * @param scenery from the bottom up
 * @param shapes for a hero with a body all that plays a part, and for one who steps what is not whole tiles
 */
public record Backdrop(int tileWidth, int tileHeight, List<Scenery> scenery, Supplier<List<Drawn>> shapes) {}
