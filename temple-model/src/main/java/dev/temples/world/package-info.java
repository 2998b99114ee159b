/**
 * Any temple as places, ways and things, whether it was read from a layout or from a map. {@link
 * dev.temples.world.World} is what runs, audits, repairs and generated constants work on.
 */
@NullMarked
package dev.temples.world;

import org.jspecify.annotations.NullMarked;
