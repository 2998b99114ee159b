/** Turns checked temples into what people and programs read: a page, floor maps, JSON and a map for the terminal. */
@NullMarked
package dev.temples.compiler.report;

import org.jspecify.annotations.NullMarked;
