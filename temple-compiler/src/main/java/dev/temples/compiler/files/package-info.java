/** The edge: the only package that reads, lists or writes files. */
@NullMarked
package dev.temples.compiler.files;

import org.jspecify.annotations.NullMarked;
