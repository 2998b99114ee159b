/** A dungeon while a converter puts it together. */
@NullMarked
package dev.temples.convert.draft;

import org.jspecify.annotations.NullMarked;
