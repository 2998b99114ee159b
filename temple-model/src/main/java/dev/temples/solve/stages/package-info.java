/**
 * Plays a basic graph by <em>stages</em>. A <em>fact</em> comes true once and stays so: a pickup is taken, a lock is
 * open, or a switch that is only ever set one way is set. A stage is one set of facts, and all the zones and
 * <em>settings</em> of the other switches that the hero can reach without a new one. Facts are tried one by one, and
 * settings all at once, as decision diagrams.
 */
@NullMarked
package dev.temples.solve.stages;

import org.jspecify.annotations.NullMarked;
