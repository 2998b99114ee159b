/** The annotation that has the Java compiler check temples and generate their classes. */
@NullMarked
package dev.temples;

import org.jspecify.annotations.NullMarked;
