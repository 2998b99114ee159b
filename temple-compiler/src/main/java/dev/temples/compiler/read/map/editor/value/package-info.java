/** A map as its editor shows it, in values that are the same for Tiled and LDtk and know nothing of a legend. */
@NullMarked
package dev.temples.compiler.read.map.editor.value;

import org.jspecify.annotations.NullMarked;
