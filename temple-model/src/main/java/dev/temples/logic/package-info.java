/**
 * A temple as the solver sees it: numbered places, ways, locks, pickups, levers and goals. {@link
 * dev.temples.logic.State} is the one definition of what a move does. The arrays here are shared, and never changed.
 */
@NullMarked
package dev.temples.logic;

import org.jspecify.annotations.NullMarked;
