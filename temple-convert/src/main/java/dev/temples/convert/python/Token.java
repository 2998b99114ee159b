package dev.temples.convert.python;

import dev.temples.compiler.diagnostic.Location;

/** A word, number, string or symbol. A string's text is its value. */
record Token(Kind kind, String text, Location location) {
    enum Kind {
        NAME,
        NUMBER,
        STRING,
        SYMBOL
    }

    /** Whether this is the given word or symbol. */
    boolean is(String word) {
        return kind != Kind.STRING && text.equals(word);
    }
}
