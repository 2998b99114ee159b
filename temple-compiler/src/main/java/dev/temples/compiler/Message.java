package dev.temples.compiler;

import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import java.nio.file.Path;

/**
 * An entry of a tool's log, with the place that an IDE would mark.
 *
 * @param kind what it tells
 * @param file as messages give it: from the base directory, if it lies beneath that
 * @param line from 1
 * @param column from 1
 * @param text all but the place, on one line or several
 */
public record Message(Kind kind, Path file, int line, int column, String text) {
    /** What a message tells. */
    public enum Kind {
        /** The summary of a temple that has no error. */
        PASSED,
        /** The summary of a temple that has. */
        FAILED,
        WARNING,
        ERROR
    }

    static Message of(Diagnostic finding) {
        Location at = finding.location();
        return new Message(
                finding.severity() == Severity.ERROR ? Kind.ERROR : Kind.WARNING,
                at.file(),
                at.line(),
                at.column(),
                finding.text());
    }

    /** Whether it is a warning or an error. */
    public boolean isFinding() {
        return kind == Kind.WARNING || kind == Kind.ERROR;
    }

    /** The text, after its place if it is a finding. */
    @Override
    public String toString() {
        return isFinding() ? new Location(file, line, column) + " " + text : text;
    }
}
