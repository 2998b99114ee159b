/** A logic graph in which nothing reverts, with its places merged into zones, and what the searches of it share. */
@NullMarked
package dev.temples.solve.zones;

import org.jspecify.annotations.NullMarked;
