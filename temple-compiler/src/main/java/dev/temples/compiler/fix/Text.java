package dev.temples.compiler.fix;

import java.util.ArrayList;
import java.util.List;

/** The characters of well-formed JSON with comments, and the ways to step through its tokens and lines. */
final class Text {
    /** From {@code start} up to, but not with, {@code end}. */
    record Span(int start, int end) {}

    private final StringBuilder chars;

    /** The file's first line end, which every new line gets. */
    final String lineEnd;

    Text(String text) {
        chars = new StringBuilder(text);
        int first = endOfLine(0);
        lineEnd = first == length() ? "\n" : text.substring(first, afterLineEnd(first));
    }

    int length() {
        return chars.length();
    }

    /** Zero outside the text. */
    char at(int index) {
        return index >= 0 && index < length() ? chars.charAt(index) : 0;
    }

    String slice(int start, int end) {
        return chars.substring(start, end);
    }

    void replace(int start, int end, String text) {
        chars.replace(start, end, text);
    }

    void insert(int index, String text) {
        chars.insert(index, text);
    }

    /** The start of the first token here or later. */
    int nextToken(int from) {
        int index = from;
        while (index < length()) {
            if (startsComment(index)) {
                index = endOfComment(index);
            } else if (at(index) <= ' ' || at(index) > '~') { // Outside ASCII it can only be a byte-order mark.
                index++;
            } else {
                break;
            }
        }
        return index;
    }

    /** The end of the value, or of the key, that starts here. */
    int endOfValue(int start) {
        int depth = 0;
        int index = start;
        do {
            index = nextToken(index);
            char first = at(index);
            depth += first == '{' || first == '[' ? 1 : first == '}' || first == ']' ? -1 : 0;
            index = endOfToken(index);
        } while (depth > 0 && index < length());
        return index;
    }

    /** The comments in a stretch that starts outside any string or comment. */
    List<Span> comments(int start, int end) {
        List<Span> comments = new ArrayList<>();
        for (int index = start; index < end; ) {
            if (startsComment(index)) {
                comments.add(new Span(index, endOfComment(index)));
                index = endOfComment(index);
            } else {
                index = at(index) == '"' ? endOfToken(index) : index + 1;
            }
        }
        return comments;
    }

    boolean runsToLineEnd(Span comment) {
        return at(comment.start()) == '#' || at(comment.start() + 1) == '/';
    }

    int startOfLine(int index) {
        int start = index;
        while (start > 0 && !isLineEnd(start - 1)) {
            start--;
        }
        return start;
    }

    int endOfLine(int index) {
        int end = index;
        while (end < length() && !isLineEnd(end)) {
            end++;
        }
        return end;
    }

    int afterLineEnd(int index) {
        return index + (at(index) == '\r' && at(index + 1) == '\n' ? 2 : 1);
    }

    boolean isLineEnd(int index) {
        return at(index) == '\n' || at(index) == '\r';
    }

    /** Whether only blanks stand before this on its line. */
    boolean startsLine(int index) {
        return isLineEnd(beforeBlanks(index) - 1);
    }

    /** The blanks that this character's line starts with. */
    String indent(int index) {
        int start = startOfLine(index);
        return slice(start, afterBlanks(start));
    }

    int afterBlanks(int index) {
        int end = index;
        while (at(end) == ' ' || at(end) == '\t') {
            end++;
        }
        return end;
    }

    int beforeBlanks(int index) {
        int start = index;
        while (at(start - 1) == ' ' || at(start - 1) == '\t') {
            start--;
        }
        return start;
    }

    private boolean startsComment(int index) {
        return at(index) == '/' || at(index) == '#';
    }

    private int endOfComment(int start) {
        return at(start) == '/' && at(start + 1) == '*' ? chars.indexOf("*/", start + 2) + 2 : endOfLine(start);
    }

    private int endOfToken(int start) {
        int index = start + 1;
        if (at(start) == '"') {
            while (index < length() && at(index) != '"') {
                index += at(index) == '\\' ? 2 : 1;
            }
            return index + 1;
        }
        while (isInWord(at(start)) && isInWord(at(index))) {
            index++;
        }
        return index;
    }

    private static boolean isInWord(char c) {
        return Character.isLetterOrDigit(c) || c == '-' || c == '+' || c == '.';
    }

    @Override
    public String toString() {
        return chars.toString();
    }
}
