package dev.temples;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Checks temples during compilation, and generates their classes in the annotated package, or in the package of the
 * annotated type. A temple that can trap the hero is a compile error.
 *
 * <p>It needs {@code dev.temples:temple-compiler} on the processor path, and the compiler option
 * {@code -Atemples.sourceDirectory=<folder>}.
 */
@Documented
@Retention(RetentionPolicy.CLASS) // Gradle's incremental compilation finds the annotation in class files.
@Target({ElementType.PACKAGE, ElementType.TYPE})
public @interface GenerateTemples {
    /** Files, subfolders or patterns beneath the source directory, such as {@code "crypt.json"}. None means all. */
    String[] value() default {};
}
