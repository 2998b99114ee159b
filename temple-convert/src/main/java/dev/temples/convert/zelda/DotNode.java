package dev.temples.convert.zelda;

import dev.temples.compiler.diagnostic.Location;

/** A room of the graph, and the letters of its label. */
record DotNode(String id, String tags, Location location) {
    static final String KNOWN_TAGS = "ebmkKIipstS";

    boolean has(char tag) {
        return tags.indexOf(tag) >= 0;
    }
}
