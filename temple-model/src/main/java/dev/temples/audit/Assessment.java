package dev.temples.audit;

import dev.temples.solve.Solution;
import dev.temples.solve.Verdict;
import java.util.List;

/**
 * All that checking a temple found.
 *
 * @param solution the verdict and the losing play
 * @param findings the broken rules, the verdict's first
 */
public record Assessment(Solution solution, List<Finding> findings) {
    /** Copies the list. */
    public Assessment {
        findings = List.copyOf(findings);
    }

    /** Whether the temple can trap the hero. */
    public Verdict verdict() {
        return solution.verdict();
    }

    /** Whether no finding is an error. Such a temple is finishable. */
    public boolean passes() {
        return findings.stream().noneMatch(finding -> finding.rule().severity() == Severity.ERROR);
    }
}
