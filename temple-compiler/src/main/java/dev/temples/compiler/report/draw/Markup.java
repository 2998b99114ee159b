package dev.temples.compiler.report.draw;

/** HTML or SVG being written. Whatever a user wrote goes into a gap of {@link #add}, and so stays text. */
public class Markup {
    private static final String GAP = "{}";

    private final StringBuilder out = new StringBuilder(256);

    /**
     * Appends markup of our own, with a value in each of its gaps {@code {}}. A {@code Double} is given to a hundredth, other
     * {@code Markup} as it is, and all else as text.
     */
    public final Markup add(String markup, Object... values) {
        int from = 0;
        for (Object value : values) {
            int gap = markup.indexOf(GAP, from);
            out.append(markup.substring(from, gap));
            from = gap + GAP.length();
            if (value instanceof Integer number) {
                out.append((int) number);
            } else if (value instanceof Double number) {
                decimal(number);
            } else if (value instanceof Markup other) {
                out.append(other.out);
            } else {
                text(value.toString());
            }
        }
        out.append(markup.substring(from));
        return this;
    }

    /** Appends an attribute with the space before it, unless its value is empty. */
    public final Markup attribute(String name, String value) {
        return value.isEmpty() ? this : add(" {}=\"{}\"", name, value);
    }

    /** Whether nothing has been added. */
    public final boolean isEmpty() {
        return out.isEmpty();
    }

    private void decimal(double number) {
        long hundredths = Math.round(number * 100);
        long fraction = Math.abs(hundredths) % 100;
        out.append(hundredths < 0 ? "-" : "").append(Math.abs(hundredths) / 100);
        if (fraction > 0) {
            out.append(fraction < 10 ? ".0" : ".").append(fraction);
        }
    }

    /** Appends text, with U+FFFD for each character that XML cannot hold. */
    private void text(String text) {
        int i = 0;
        while (i < text.length() && isPlain(text.charAt(i))) {
            i++;
        }
        out.append(text.substring(0, i));
        while (i < text.length()) {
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
    }

    private static boolean isPlain(char c) {
        return c > '>' ? c < 0xD800 : c >= ' ' && c != '&' && c != '<' && c != '>' && c != '"';
    }

    private static boolean isXmlCharacter(int c) {
        return c >= ' ' ? c < 0xD800 || (c > 0xDFFF && c < 0xFFFE) || c > 0xFFFF : c == '\n' || c == '\t' || c == '\r';
    }

    @Override
    public final String toString() {
        return out.toString();
    }
}
