/** The command line. Each command fills in a request to the compiler, and prints what comes back. */
@NullMarked
package dev.temples.cli;

import org.jspecify.annotations.NullMarked;
