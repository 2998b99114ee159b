package dev.temples.compiler.read.map.editor.value;

/** A rectangle in a level's pixels, by its top left corner. Its size is never negative, and is 0 for a point. */
public record Box(double x, double y, double width, double height) {
    /** The x of its middle. */
    public double middleX() {
        return x + width / 2;
    }

    /** The y of its middle. */
    public double middleY() {
        return y + height / 2;
    }

    /** So many pixels right and down. */
    public Box moved(double east, double south) {
        return new Box(x + east, y + south, width, height);
    }

    /** Whether it has neither a width nor a height. */
    public boolean isPoint() {
        return width == 0 && height == 0;
    }

    /** The smallest box that holds both. */
    public Box hull(Box other) {
        double left = Math.min(x, other.x);
        double top = Math.min(y, other.y);
        return new Box(
                left,
                top,
                Math.max(x + width, other.x + other.width) - left,
                Math.max(y + height, other.y + other.height) - top);
    }

    /** How many units it is from another along the axis on which that is more; below 0 if they overlap. */
    public double gapTo(Box other, int unitWidth, int unitHeight) {
        return Math.max(
                Math.max(x - other.x - other.width, other.x - x - width) / unitWidth,
                Math.max(y - other.y - other.height, other.y - y - height) / unitHeight);
    }
}
