/** Sets of tiles or pixels, and where shapes meet them. It knows nothing of a legend. */
@NullMarked
package dev.temples.compiler.read.map.geometry;

import org.jspecify.annotations.NullMarked;
