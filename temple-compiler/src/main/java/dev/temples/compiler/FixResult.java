package dev.temples.compiler;

import dev.temples.compiler.diagnostic.Diagnostic;
import java.util.List;

/**
 * What {@link TempleFix} did, in the order in which to tell it.
 *
 * @param status how it ended
 * @param lines the repairs or the change, and for a dry run the diff
 * @param findings what is wrong with the temple, or would be after the change
 * @param lastWord one sentence that says what became of the file
 */
public record FixResult(Status status, List<String> lines, List<Diagnostic> findings, String lastWord) {
    /** How a fix ended. */
    public enum Status {
        /** The change was made, or in a dry run would have been, or the temple needs none. */
        DONE,
        /** The temple does not pass, and these are its repairs. */
        LISTED,
        /** The temple does not pass, and was left as it was. */
        FAILED
    }

    /** Copies the lists, and keeps from the terminal the control characters that a diff may hold. */
    public FixResult {
        lines = lines.stream()
                .map(line -> line.replaceAll("[\\p{Cc}&&[^\\t]]", " "))
                .toList();
        findings = List.copyOf(findings);
    }

    /** The findings, for a log. */
    public List<Message> messages() {
        return findings.stream().map(Message::of).toList();
    }
}
