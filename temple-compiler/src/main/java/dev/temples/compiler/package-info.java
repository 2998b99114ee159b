/**
 * The API. A game loads a temple with {@link dev.temples.compiler.TempleFiles}, and a build tool calls
 * {@link dev.temples.compiler.TempleCompiler}.
 */
@NullMarked
package dev.temples.compiler;

import org.jspecify.annotations.NullMarked;
