package dev.temples.compiler.generate;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Makes an author's text safe in each place of a Java file. */
final class JavaText {
    private static final int LONGEST_IN_JAVADOC = 500;
    /** A literal holds 65,535 bytes, and a character takes up to three. */
    private static final int LONGEST_LITERAL = 20_000;

    private JavaText() {}

    /** A string literal, as part of a JavaPoet format. */
    static String literal(String text) {
        StringBuilder literal = new StringBuilder(text.length() + 2).append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '"', '\\' -> literal.append('\\').append(c);
                case '$' -> literal.append("$$");
                case '\n' -> literal.append("\\n");
                case '\r' -> literal.append("\\r");
                case '\t' -> literal.append("\\t");
                default -> {
                    if (c < ' ') {
                        literal.append("\\0").append(c / 8).append(c % 8);
                    } else {
                        appendAscii(literal, c);
                    }
                }
            }
        }
        return literal.append('"').toString();
    }

    /** An expression for a text of any length, as part of a JavaPoet format. */
    static String longLiteral(String text) {
        List<String> pieces = new ArrayList<>();
        for (int start = 0; start < text.length(); start += LONGEST_LITERAL) {
            pieces.add(literal(text.substring(start, Math.min(text.length(), start + LONGEST_LITERAL))));
        }
        // With + the compiler would join the pieces into one constant again.
        return pieces.size() <= 1
                ? literal(text)
                : "String.join(\"\",\n        " + String.join(",\n        ", pieces) + ")";
    }

    /** One line of Javadoc that shows the text, or its start, as it is. It holds nothing that JavaPoet would format. */
    static String javadoc(String text) {
        StringBuilder html = new StringBuilder();
        int i = 0;
        while (i < text.length() && i < LONGEST_IN_JAVADOC) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (c == '<' || c == '>' || c == '&') {
                html.append(c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
            } else if (c >= ' ' && c <= '~' && "*@\\${}".indexOf(c) < 0) {
                html.append((char) c);
            } else if (Character.isISOControl(c)) {
                html.append(' ');
            } else {
                boolean showable = Character.isDefined(c) && Character.getType(c) != Character.SURROGATE;
                html.append("&#").append(showable ? c : 0xFFFD).append(';');
            }
        }
        return html.append(i < text.length() ? "..." : "").toString();
    }

    /** The same source in ASCII, so that it compiles alike under any {@code -encoding}. */
    static String ascii(String source) {
        if (source.getBytes(StandardCharsets.UTF_8).length == source.length()) {
            return source;
        }
        StringBuilder ascii = new StringBuilder();
        for (int i = 0; i < source.length(); i++) {
            appendAscii(ascii, source.charAt(i));
        }
        return ascii.toString();
    }

    private static void appendAscii(StringBuilder out, char c) {
        if (c <= '~') {
            out.append(c);
        } else {
            out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
        }
    }
}
