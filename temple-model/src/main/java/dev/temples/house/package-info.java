/** Plans a temple in the shape of a family's home. {@link dev.temples.house.OldHouse} is the way in. */
@NullMarked
package dev.temples.house;

import org.jspecify.annotations.NullMarked;
