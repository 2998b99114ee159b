package dev.temples.compiler.read.map.editor.value;

import java.nio.file.Path;

/** What an editor shows of a layer or an object. Only the report looks at it: it has no bearing on the temple. */
public interface Scenery {
    /**
     * A part of an image, and how it is drawn.
     *
     * @param transparent the colour that the editor leaves out, as six hex digits; may be empty
     * @param source in the image's pixels; with no width, the whole image at its own size
     * @param target in the level's pixels, from the point at which the sprite is put
     * @param rotation in degrees clockwise about the target's middle
     */
    record Sprite(Path image, String transparent, Box source, Box target, Flip flip, double rotation, double opacity) {}

    /** What scenery is drawn with. */
    interface Pen {
        /** Puts a sprite at a point of the level, over all before it. A sprite that recurs is the same instance. */
        void put(Sprite sprite, double x, double y);
    }

    /** Puts each sprite, the lowest first. */
    void draw(Pen pen);
}
