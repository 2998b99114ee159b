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
            findings.add(tellsOfALoss(finding) ? finding.plusDetails(lines(temple)) : finding);
        }
        return findings;
    }

    static boolean tellsOfALoss(Diagnostic finding) {
        Rule rule = finding.rule().orElse(null);
        return rule == Rule.SOFTLOCK || rule == Rule.UNWINNABLE || rule == Rule.MISSABLE;
    }

    private static List<String> lines(CheckedTemple temple) {
        List<String> lines = new ArrayList<>();
        try {
            lines.addAll(TerminalMap.of(temple));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError fault) {
            Diagnostic problem = TempleChecker.unfinished(temple.source(), "drawing the map", fault);
            lines.add("(" + problem.message() + ")");
        }
        if (!temple.repairs().isEmpty()) {
            String cure = temple.solution().missable().isEmpty() ? " makes it finishable:" : " leaves nothing to miss:";
            lines.add((temple.repairs().size() == 1 ? "This" : "Any one of these") + cure);
        }
        for (Repair repair : temple.repairs()) {
            lines.add("- " + repair.description());
            repair.planEdits().orElse("").lines().forEach(line -> lines.add("    " + line));
        }
        return lines;
    }
}
