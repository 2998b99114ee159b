package dev.temples.compiler.fix;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of an entry on its way into an object or a list.
 *
 * @param body the entry, after the comments on the lines above it
 * @param remark the comments that follow it on its last line, with the blanks before them
 * @param indent the indentation that its lines were written for
 */
record Clipping(String body, String remark, String indent) {
    static Clipping of(String body) {
        return new Clipping(body, "", "");
    }

    /** Whether it has comments that need lines of their own. */
    boolean needsLines() {
        return !remark.isEmpty() || body.startsWith("/") || body.startsWith("#");
    }

    /** Such text needs no indentation, which is slow to find in a file that is all one line. */
    static boolean isOneLine(String body) {
        return body.indexOf('\n') < 0 && body.indexOf('\r') < 0;
    }

    /** The body, to go on the line of this character. */
    String bodyBeside(int index, Text text) {
        return isOneLine(body) ? body : bodyAt(text.indent(index));
    }

    /** The body, with every line after the first moved to this indentation. */
    String bodyAt(String other) {
        return body.replaceAll("(?<=[\r\n])" + Pattern.quote(indent) + "(?=[^\r\n])", Matcher.quoteReplacement(other));
    }
}
