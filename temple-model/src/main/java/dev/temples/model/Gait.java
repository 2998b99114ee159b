package dev.temples.model;

/**
 * How the hero of a map moves. For a hero with a body, each {@link Position} and {@link Tiles} of the map counts pixels
 * in the place of tiles, and the hero's position is the pixel under the middle of the body.
 *
 * @param width that of the body in pixels, and 0 for a hero who steps
 */
public record Gait(Kind kind, double width, double height) {
    /** One tile large, and steps in four directions. */
    public static final Gait TILE = new Gait(Kind.TILE, 0, 0);

    /** One tile large, and steps in eight directions. */
    public static final Gait DIAGONAL = new Gait(Kind.DIAGONAL, 0, 0);

    /** Two heroes who step, and two shapes of body. */
    public enum Kind {
        TILE,
        DIAGONAL,
        BOX,
        DISC
    }

    /** Whether the hero moves freely, and not from tile to tile. */
    public boolean hasBody() {
        return kind == Kind.BOX || kind == Kind.DISC;
    }

    /** How far right of its position's column the very middle of the body is: half a pixel if its width is odd. */
    public double middleX() {
        return width / 2 % 1;
    }

    /** How far below its position's row the very middle of the body is. */
    public double middleY() {
        return height / 2 % 1;
    }

    /** What the map's positions count: {@code tile} or {@code pixel}. */
    public String unit() {
        return hasBody() ? "pixel" : "tile";
    }
}
