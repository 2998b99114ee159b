/** Converts a level of The Legend of Zelda, by matching its graph in the Video Game Level Corpus onto its outline. */
@NullMarked
package dev.temples.convert.zelda;

import org.jspecify.annotations.NullMarked;
