/**
 * Makes a temple of an editor's map and a legend. {@link dev.temples.compiler.read.map.MapReader} is the way in, and
 * names the steps in their order.
 */
@NullMarked
package dev.temples.compiler.read.map;

import org.jspecify.annotations.NullMarked;
