package dev.temples.compiler.read.map.editor.value;

/** A rectangle in a level's pixels, by its top left corner. Its size is never negative, and is 0 for a point. */
public record Box(double x, double y, double width, double height) {}
