/** The one entry point of a build, {@link dev.temples.compiler.TempleCompiler}, and what goes into and out of it. */
@NullMarked
package dev.temples.compiler;

import org.jspecify.annotations.NullMarked;
