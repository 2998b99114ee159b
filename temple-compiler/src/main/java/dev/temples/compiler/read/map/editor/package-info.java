/** Reads Tiled's and LDtk's files. {@link dev.temples.compiler.read.map.editor.EditorMaps} is the way in. */
@NullMarked
package dev.temples.compiler.read.map.editor;

import org.jspecify.annotations.NullMarked;
