/** Measures Temples. {@link dev.temples.benchmarks.Benchmarks} runs everything. */
@NullMarked
package dev.temples.benchmarks;

import org.jspecify.annotations.NullMarked;
