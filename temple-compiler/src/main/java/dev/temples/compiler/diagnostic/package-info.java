/** Problems and their places in users' files, as every stage reports them. */
@NullMarked
package dev.temples.compiler.diagnostic;

import org.jspecify.annotations.NullMarked;
