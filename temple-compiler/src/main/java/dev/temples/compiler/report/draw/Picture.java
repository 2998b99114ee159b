package dev.temples.compiler.report.draw;

/**
 * A drawing, made once for both the page and its own file.
 *
 * @param body SVG elements, which need their style sheet and the definitions of the legend's symbols
 */
public record Picture(String body, int width, int height, BadgeLegend legend) {}
