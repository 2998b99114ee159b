package dev.temples.compiler.report;

import java.util.Set;

/**
 * A drawing, made once for both the page and its own file.
 *
 * @param body SVG elements, which need their style sheet and the definitions of the symbols
 * @param symbols those that the legend must explain
 */
record Picture(String body, int width, int height, Set<Symbol> symbols) {}
