/** The first files of a project: a small temple and the JSON Schemas. */
@NullMarked
package dev.temples.compiler.starter;

import org.jspecify.annotations.NullMarked;
