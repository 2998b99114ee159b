/** What a game runs on a temple: a hero's {@link dev.temples.play.Run}, quest rooms, waking and saves. */
@NullMarked
package dev.temples.play;

import org.jspecify.annotations.NullMarked;
