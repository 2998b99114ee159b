package dev.temples.compiler.report.draw;

import dev.temples.compiler.diagnostic.PathText;

/** HTML or SVG being written. Whatever a user wrote goes through {@link #text}, and so stays text. */
public final class Markup {
    private final StringBuilder out = new StringBuilder(4096);

    /** Appends markup as it is. */
    public Markup raw(String markup) {
        out.append(markup);
        return this;
    }

    /** Appends a number. */
    public Markup number(long number) {
        out.append(number);
        return this;
    }

    /** Appends a number to a hundredth. */
    public Markup decimal(double number) {
        long hundredths = Math.round(number * 100);
        if (hundredths % 100 == 0) {
            return number(hundredths / 100);
        }
        out.append(hundredths < 0 ? "-" : "")
                .append(Math.abs(hundredths) / 100)
                .append(Math.abs(hundredths) % 100 < 10 ? ".0" : ".");
        return number(Math.abs(hundredths) % 100);
    }

    /** Appends an attribute, with the space before it. */
    public Markup attribute(String name, int value) {
        out.append(' ').append(name).append("=\"").append(value).append('"');
        return this;
    }

    /** Appends an attribute, with the space before it. */
    public Markup attribute(String name, String value) {
        out.append(' ').append(name).append("=\"");
        return text(value).raw("\"");
    }

    /** Appends an element that has no attributes and holds only text. */
    public Markup element(String name, String text) {
        out.append('<').append(name).append('>');
        text(text).out.append("</").append(name).append('>');
        return this;
    }

    /** Appends an SVG text, whose class may be empty. */
    public Markup label(String style, int x, int y, String text) {
        return open("text", style)
                .attribute("x", x)
                .attribute("y", y)
                .raw(">")
                .text(text)
                .raw("</text>");
    }

    /** Appends an SVG rectangle, whose class may be empty. */
    public Markup rectangle(String style, int x, int y, int width, int height, int radius) {
        open("rect", style)
                .attribute("x", x)
                .attribute("y", y)
                .attribute("width", width)
                .attribute("height", height);
        return attribute("rx", radius).raw("/>");
    }

    private Markup open(String name, String style) {
        out.append('<').append(name);
        return style.isEmpty() ? this : raw(" class=\"").raw(style).raw("\"");
    }

    /** Appends a relative path or a fragment as a URL spells it. */
    public Markup url(String path) {
        return raw(PathText.inUrl(path));
    }

    /** Appends text, with U+FFFD for each character that XML cannot hold. */
    public Markup text(String text) {
        int plain = 0;
        while (plain < text.length() && isPlain(text.charAt(plain))) {
            plain++;
        }
        if (plain == text.length()) {
            return raw(text);
        }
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

    private static boolean isPlain(char c) {
        return c > '>' ? c < 0xD800 : c >= ' ' && c != '&' && c != '<' && c != '>' && c != '"';
    }

    private static boolean isXmlCharacter(int c) {
        return c >= ' ' ? c < 0xD800 || (c > 0xDFFF && c < 0xFFFE) || c > 0xFFFF : c == '\n' || c == '\t' || c == '\r';
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
