/**
 * Turns a converted dungeon into a temple with the same verdict.
 *
 * <p>First the cells are studied as a graph of {@code CellNode}s and {@code CellWay}s. Then a {@code DraftTemple} puts each of their
 * {@code Piece}s in a {@code Slot} of its own. One idea keeps the verdict: a piece only ever goes where a hero can walk
 * freely to and from its cell.
 */
@NullMarked
package dev.temples.compiler.classic.dress;

import org.jspecify.annotations.NullMarked;
