package dev.temples.compiler.diagnostic;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import dev.temples.internal.Wording;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A broken rule or a bad file, at its place in the source.
 *
 * @param severity whether it fails the build
 * @param rule the broken rule; empty for a bad file
 * @param location where to look
 * @param message one line that says what is wrong
 * @param rooms the rooms concerned, in the finished temple's coordinates
 * @param details lines to print beneath the message
 * @param unknownKey for {@code unchecked-key}, the name that {@code ownKeys} would declare
 */
public record Diagnostic(
        Severity severity,
        Optional<Rule> rule,
        Location location,
        String message,
        List<Position> rooms,
        List<String> details,
        Optional<String> unknownKey) {

    /** Copies the lists. */
    public Diagnostic {
        rooms = List.copyOf(rooms);
        details = List.copyOf(details);
    }

    /** A fault in a file. */
    public static Diagnostic error(Location location, String message) {
        return new Diagnostic(
                Severity.ERROR, Optional.empty(), location, message, List.of(), List.of(), Optional.empty());
    }

    /** A broken rule, at the rule's own severity. */
    public static Diagnostic of(Finding finding, Location location) {
        return new Diagnostic(
                finding.rule().severity(),
                Optional.of(finding.rule()),
                location,
                finding.message(),
                finding.rooms(),
                finding.details(),
                Optional.empty());
    }

    /** The same problem at another severity. */
    public Diagnostic withSeverity(Severity other) {
        return new Diagnostic(other, rule, location, message, rooms, details, unknownKey);
    }

    Diagnostic about(String key) {
        return new Diagnostic(severity, rule, location, message, rooms, details, Optional.of(key));
    }

    /** The same problem with more lines beneath it. */
    public Diagnostic plusDetails(List<String> lines) {
        List<String> all = new ArrayList<>(details);
        all.addAll(lines);
        return new Diagnostic(severity, rule, location, message, rooms, all, unknownKey);
    }

    /** The rule's id, or {@code invalid} for a bad file. */
    public String ruleId() {
        return rule.isPresent() ? rule.get().keyword() : "invalid";
    }

    /** The rule, the message and the indented details: all but the location. */
    public String text() {
        StringBuilder text = new StringBuilder(ruleId());
        if (rule.isPresent()) {
            text.append(" (").append(rule.get().group()).append(')');
        }
        text.append(": ").append(Wording.oneLine(message));
        for (String detail : details) {
            text.append("\n  ").append(Wording.oneLine(detail));
        }
        return text.toString();
    }

    /** The location and the {@link #text}. */
    @Override
    public String toString() {
        return location + " " + text();
    }
}
