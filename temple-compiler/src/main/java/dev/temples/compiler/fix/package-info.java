/** Edits the text of a user's JSON file, and keeps its comments, order, indentation, encoding and line ends. */
@NullMarked
package dev.temples.compiler.fix;

import org.jspecify.annotations.NullMarked;
