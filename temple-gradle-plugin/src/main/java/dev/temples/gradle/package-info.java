/** The Gradle plugin {@code dev.temples}. Only the classes named {@code Work} touch the compiler, in isolated workers. */
@NullMarked
package dev.temples.gradle;

import org.jspecify.annotations.NullMarked;
