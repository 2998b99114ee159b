/** Turns the public tables and graphs of classic dungeons into converted dungeon files. */
@NullMarked
package dev.temples.convert;

import org.jspecify.annotations.NullMarked;
