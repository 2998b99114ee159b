package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.Scenery;
import java.nio.file.Path;

/**
 * An image that is cut into tiles.
 *
 * @param first where its first tile lies
 * @param columns how many tiles a row has; 0 if the image is one tile
 */
record Sheet(Path image, String transparent, Box first, int spacing, int columns) {
    /** One of its tiles, drawn into a box. */
    Scenery.Sprite sprite(int id, Box target, Flip flip, double rotation, double opacity) {
        int column = columns == 0 ? 0 : id % columns;
        int row = columns == 0 ? 0 : id / columns;
        Box source = new Box(
                first.x() + column * (first.width() + spacing),
                first.y() + row * (first.height() + spacing),
                first.width(),
                first.height());
        return new Scenery.Sprite(image, transparent, source, target, flip, rotation, opacity);
    }
}
