/** JSON that knows its lines and columns, the checks that every reader shares, and the one writer. */
@NullMarked
package dev.temples.compiler.json;

import org.jspecify.annotations.NullMarked;
