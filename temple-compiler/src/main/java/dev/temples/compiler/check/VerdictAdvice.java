package dev.temples.compiler.check;

import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.report.TerminalMap;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.Repair;
import java.util.ArrayList;
import java.util.List;

/** What a log prints beneath a bad verdict: the map of the fatal move, and the repairs. */
public final class VerdictAdvice {
    private VerdictAdvice() {}

    /** The temple's findings, with the advice beneath the one that states its verdict. */
    public static List<Diagnostic> addedTo(CheckedTemple temple) {
        List<Diagnostic> findings = new ArrayList<>();
        for (Diagnostic finding : temple.findings()) {
            Rule rule = finding.rule().orElse(null);
            findings.add(
                    rule == Rule.SOFTLOCK || rule == Rule.UNWINNABLE ? finding.plusDetails(lines(temple)) : finding);
        }
        return findings;
    }

    private static List<String> lines(CheckedTemple temple) {
        List<String> lines = new ArrayList<>();
        try {
            lines.addAll(TerminalMap.of(temple));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError fault) {
            lines.add("("
                    + TempleChecker.unfinished(temple.source(), "drawing the map", fault)
                            .message() + ")");
        }
        if (!temple.repairs().isEmpty()) {
            lines.add(
                    temple.repairs().size() == 1
                            ? "This makes it finishable:"
                            : "Any one of these makes it finishable:");
        }
        for (Repair repair : temple.repairs()) {
            lines.add("- " + repair.description());
            if (repair.planEdits().isPresent()) {
                for (String line : repair.planEdits().get().lines().toList()) {
                    lines.add("    " + line);
                }
            }
        }
        return lines;
    }
}
