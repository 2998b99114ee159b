package dev.temples.compiler.report.draw;

import java.util.ArrayList;
import java.util.List;

/** Fits text into a width. SVG does not wrap, and no font is at hand, so widths are estimates of an 11px Arial. */
public final class Lettering {
    private static final int TENTHS = 10;

    private Lettering() {}

    /** About how wide the text is. */
    public static int width(String text) {
        int tenths = 0;
        for (int i = 0; i < text.length(); i++) {
            tenths += tenths(text.charAt(i));
        }
        return (tenths + TENTHS - 1) / TENTHS;
    }

    /** The text, cut short with an ellipsis if it is wider than this. */
    public static String clip(String text, int width) {
        return endOfFit(text, width) == text.length()
                ? text
                : text.substring(0, endOfFit(text, width - 9)).stripTrailing() + "…";
    }

    /** The text in at most this many lines, broken between words where it can be. */
    public static List<String> wrap(String text, int width, int maxLines) {
        List<String> lines = new ArrayList<>(maxLines);
        String rest = text.strip();
        while (!rest.isEmpty() && lines.size() < maxLines - 1) {
            int end = endOfFit(rest, width);
            int cut = end;
            while (end < rest.length() && cut > 0 && !canBreakBefore(rest, cut)) {
                cut--;
            }
            cut = cut == 0 ? end : cut;
            lines.add(rest.substring(0, cut).strip());
            rest = rest.substring(cut).strip();
        }
        if (!rest.isEmpty()) {
            lines.add(clip(rest, width));
        }
        return lines;
    }

    private static boolean canBreakBefore(String text, int index) {
        return text.charAt(index) == ' ' || text.charAt(index - 1) == '-' || text.charAt(index - 1) == '_';
    }

    private static int endOfFit(String text, int width) {
        int left = width * TENTHS;
        for (int i = 0; i < text.length(); i++) {
            left -= tenths(text.charAt(i));
            if (left < 0) {
                return i;
            }
        }
        return text.length();
    }

    /** The second half of a surrogate pair has no width, so no line ends before it. */
    private static int tenths(char c) {
        return switch (c) {
            case 'i', 'j', 'l', '\'', '|' -> 25;
            case ' ', 'f', 't', 'I', '.', ',', ':', ';', '!', '/' -> 31;
            case 'r', '-', '(', ')' -> 37;
            case 'm', 'w', 'M', 'W', '@', '%' -> 96;
            default -> {
                if (c >= 0x2000) {
                    yield Character.isLowSurrogate(c) ? 0 : Character.isHighSurrogate(c) ? 140 : 112;
                }
                yield Character.isUpperCase(c) ? 78 : c < 0x250 ? 61 : 68;
            }
        };
    }
}
