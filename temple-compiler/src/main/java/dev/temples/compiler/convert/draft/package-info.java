/** A dungeon while a converter puts it together. */
@NullMarked
package dev.temples.compiler.convert.draft;

import org.jspecify.annotations.NullMarked;
