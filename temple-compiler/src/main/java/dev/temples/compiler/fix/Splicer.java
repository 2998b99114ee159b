package dev.temples.compiler.fix;

import dev.temples.compiler.fix.Text.Span;
import java.util.List;

/** Adds, replaces and takes out entries in the manner of their neighbours. It never drops a comment. */
final class Splicer {
    private final Text text;

    /** One level of indentation, as the file's first key has it. */
    private final String step;

    Splicer(Text text) {
        this.text = text;
        int root = text.nextToken(0);
        int first = text.nextToken(root + 1);
        String outer = text.indent(root);
        String inner = text.indent(first);
        step = inner.length() > outer.length() ? inner.substring(outer.length()) : "  ";
    }

    /** Brackets, such as {@code []}, with room between them for entries on lines of their own. */
    String opened(String brackets, String indent) {
        return brackets.charAt(0) + text.lineEnd + indent + brackets.charAt(1);
    }

    /** Whether the next entry would get a line of its own. */
    boolean givesLines(Container container) {
        return container.entries.isEmpty()
                ? text.startsLine(container.close)
                : text.startsLine(container.last().start());
    }

    void append(Container container, Clipping entry) {
        if (givesLines(container) || entry.needsLines()) {
            appendLine(container, entry);
        } else if (container.entries.isEmpty()) {
            text.insert(container.open + 1, entry.bodyBeside(container.open, text));
        } else {
            int end = container.last().end();
            text.insert(end, ", " + entry.bodyBeside(end, text));
        }
    }

    private void appendLine(Container container, Clipping entry) {
        boolean isFirst = container.entries.isEmpty();
        String outer = text.indent(container.open);
        String indent =
                !isFirst && givesLines(container) ? text.indent(container.last().start()) : outer + step;
        boolean trailingComma = !isFirst && container.last().hasComma();
        String line = text.lineEnd + indent + entry.bodyAt(indent) + (trailingComma ? "," : "") + entry.remark();

        int place = container.close;
        while (text.at(place - 1) <= ' ') {
            place--;
        }
        if (text.startsLine(container.close)) {
            text.insert(text.endOfLine(place), line);
        } else if (isFirst || !entry.remark().isEmpty()) {
            text.replace(place, container.close, line + text.lineEnd + outer);
        } else {
            text.insert(place, line);
        }
        if (!isFirst && !trailingComma) {
            text.insert(container.last().end(), ",");
        }
    }

    /** Gives an entry another value. The comments within the old one go before the entry. */
    void replace(EntrySpan entry, String value) {
        String kept = commentsWithin(entry.value(), entry.end(), entry);
        text.replace(entry.value(), entry.end(), value);
        text.insert(entry.start(), kept);
    }

    /** Takes an entry out, and leaves every comment in its place. */
    void remove(Container container, EntrySpan entry) {
        String kept = commentsWithin(entry.start(), entry.end(), entry);
        if (entry.hasComma()) {
            text.replace(entry.comma(), entry.comma() + 1, "");
        }
        text.insert(entry.start(), kept);
        erase(entry.start() + kept.length(), entry.end() + kept.length());
        dropCommaBefore(container, entry);
    }

    /** Takes a member out with the comments that belong to it. */
    Clipping cut(Container container, EntrySpan entry) {
        Clipping clipping = lift(entry, "\"\": 0");
        Container rest = new Container(text, container.open);
        remove(rest, rest.entries.get(container.entries.indexOf(entry)));
        return clipping;
    }

    /** As {@link #cut}, and puts another entry where it stood. */
    Clipping lift(EntrySpan entry, String standIn) {
        int start = entry.start();
        int after = entry.afterComma();
        int end = after;
        if (text.startsLine(start) && text.slice(entry.end(), after).strip().length() <= 1) {
            start = startOfCommentsAbove(entry);
            end = endOfRemark(after);
        }
        String body = text.slice(start, entry.end());
        String indent = Clipping.isOneLine(body) ? "" : text.indent(entry.start());
        Clipping clipping = new Clipping(body, text.slice(after, end), indent);
        text.replace(after, end, "");
        text.replace(start, entry.end(), standIn);
        return clipping;
    }

    private int startOfCommentsAbove(EntrySpan entry) {
        int start = entry.start();
        List<Span> comments = text.comments(entry.gap(), start);
        for (int i = comments.size() - 1; i >= 0; i--) {
            Span comment = comments.get(i);
            boolean isJustAbove = text.afterLineEnd(text.afterBlanks(comment.end())) == text.startOfLine(start);
            if (!isJustAbove || !text.startsLine(comment.start())) {
                break;
            }
            start = comment.start();
        }
        return start;
    }

    /** The end of the comments that follow on this line, if nothing else does. */
    private int endOfRemark(int from) {
        int end = from;
        for (Span comment : text.comments(from, text.nextToken(from))) {
            if (comment.start() == text.afterBlanks(end)) {
                end = comment.end();
            }
        }
        return text.isLineEnd(text.afterBlanks(end)) ? end : from;
    }

    private String commentsWithin(int start, int end, EntrySpan entry) {
        StringBuilder kept = new StringBuilder();
        for (Span comment : text.comments(start, end)) {
            kept.append(text.slice(comment.start(), comment.end()));
            kept.append(text.runsToLineEnd(comment) ? text.lineEnd + text.indent(entry.start()) : " ");
        }
        return kept.toString();
    }

    /** Deletes a stretch with the blanks on one side of it, or with its line if that holds nothing else. */
    private void erase(int start, int end) {
        int before = text.beforeBlanks(start);
        int after = text.afterBlanks(end);
        boolean isLast = text.at(after) == '}' || text.at(after) == ']';
        if (text.startsLine(start) && text.isLineEnd(after)) {
            text.replace(before, text.afterLineEnd(after), "");
        } else if (text.isLineEnd(after) || (isLast && !text.startsLine(start))) {
            text.replace(before, end, "");
        } else {
            text.replace(start, after, "");
        }
    }

    /** The entry before the last becomes the last, and a file with no trailing commas gets none. */
    private void dropCommaBefore(Container container, EntrySpan entry) {
        if (!entry.hasComma() && container.entries.size() > 1) {
            text.replace(entry.gap() - 1, entry.gap(), "");
        }
    }
}
