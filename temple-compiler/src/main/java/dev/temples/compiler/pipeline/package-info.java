/** Runs the stages over the files of one build, and settles what concerns several temples at once. */
@NullMarked
package dev.temples.compiler.pipeline;

import org.jspecify.annotations.NullMarked;
