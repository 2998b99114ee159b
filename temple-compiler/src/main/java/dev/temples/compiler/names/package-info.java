/** The Java names of packages, temples and rooms. */
@NullMarked
package dev.temples.compiler.names;

import org.jspecify.annotations.NullMarked;
