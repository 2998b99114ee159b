/** Binds the objects and coordinates of a libGDX map to a temple. */
@NullMarked
package dev.temples.gdx;

import org.jspecify.annotations.NullMarked;
