package dev.temples.compiler.report;

import dev.temples.compiler.diagnostic.PathText;

/** HTML or SVG being written. Whatever a user wrote goes through {@link #text}, and so stays text. */
final class Markup {
    private final StringBuilder out = new StringBuilder(4096);

    /** Appends markup as it is. */
    Markup raw(String markup) {
        out.append(markup);
        return this;
    }

    Markup number(long number) {
        out.append(number);
        return this;
    }

    /** Appends an attribute, with the space before it. */
    Markup attribute(String name, int value) {
        out.append(' ').append(name).append("=\"").append(value).append('"');
        return this;
    }

    /** Appends an attribute, with the space before it. */
    Markup attribute(String name, String value) {
        out.append(' ').append(name).append("=\"");
        return text(value).raw("\"");
    }

    /** Appends an element that has no attributes and holds only text. */
    Markup element(String name, String text) {
        out.append('<').append(name).append('>');
        text(text).out.append("</").append(name).append('>');
        return this;
    }

    /** Appends an SVG text, whose class may be empty. */
    Markup label(String style, int x, int y, String text) {
        raw(style.isEmpty() ? "<text" : "<text class=\"").raw(style).raw(style.isEmpty() ? "" : "\"");
        return attribute("x", x).attribute("y", y).raw(">").text(text).raw("</text>");
    }

    /** Appends a relative path or a fragment as a URL spells it. */
    Markup url(String path) {
        return raw(PathText.inUrl(path));
    }

    /** Appends text, with U+FFFD for each character that XML cannot hold. */
    Markup text(String text) {
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            switch (c) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                default -> out.appendCodePoint(isXmlCharacter(c) ? c : 0xFFFD);
            }
        }
        return this;
    }

    private static boolean isXmlCharacter(int c) {
        return c >= ' ' ? c < 0xD800 || (c > 0xDFFF && c < 0xFFFE) || c > 0xFFFF : c == '\n' || c == '\t' || c == '\r';
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
