/** Draws a temple's logic: its zones in the order that they open, and what bars the ways between them. */
@NullMarked
package dev.temples.compiler.report.logic;

import org.jspecify.annotations.NullMarked;
