/** The way from heroes and moves to the logic graph, which is no API. */
@NullMarked
package dev.temples.moves.graph;

import org.jspecify.annotations.NullMarked;
