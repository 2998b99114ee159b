package dev.temples.compiler.read.map.editor.value;

import dev.temples.model.Keyword;
import java.util.Optional;

/**
 * An object's shape, as its editor saves it.
 *
 * @param box after pivot, alignment and all offsets; a rotated object is this box turned about its middle
 * @param rotation in degrees clockwise, from 0 up to 360
 * @param corners those of a polygon or a polyline, from the top left corner of its box and before it is turned
 */
public record DrawnShape(Tool tool, Box box, double rotation, Optional<Figure> corners) {
    /** What it was drawn with. Entities and tile objects are rectangles. */
    public enum Tool implements Keyword {
        RECTANGLE,
        POINT,
        /** A rectangle that shows a text. */
        TEXT,
        ELLIPSE,
        CAPSULE,
        POLYGON,
        POLYLINE
    }

    /** An upright rectangle. */
    public static DrawnShape of(Box box) {
        return new DrawnShape(Tool.RECTANGLE, box, 0, Optional.empty());
    }

    /** In its level's pixels. A curve becomes many short edges. */
    public Figure figure() {
        double radius = Math.min(box.width(), box.height()) / 2;
        Figure upright = switch (tool) {
            case RECTANGLE, POINT, TEXT -> Figure.of(box);
            case ELLIPSE -> Figure.rounded(box, box.width() / 2, box.height() / 2);
            case CAPSULE -> Figure.rounded(box, radius, radius);
            case POLYGON, POLYLINE -> corners.orElseThrow().moved(box.x(), box.y());
        };
        return upright.turned(rotation, box);
    }
}
