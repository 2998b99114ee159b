package dev.temples.compiler.check;

import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The part of a project's settings that bears on one temple.
 *
 * @param searchBudget the solver's steps before {@code undecided}
 * @param severities the rules that the project has changed; an empty severity turns its rule off
 * @param ownKeys the keys that are the game's own in every file
 * @param usesLibgdx whether libGDX loads the maps of a legend that names no engine
 * @param findsRepairs whether a temple that can be lost gets its repairs
 */
public record CheckOptions(
        long searchBudget,
        Map<Rule, Optional<Severity>> severities,
        Set<String> ownKeys,
        boolean usesLibgdx,
        boolean findsRepairs) {
    /** The problem at the project's severity; empty if the project has turned its rule off. */
    public Optional<Diagnostic> atProjectSeverity(Diagnostic problem) {
        return problem.rule()
                .map(severities::get)
                .orElse(Optional.of(problem.severity()))
                .map(problem::withSeverity);
    }
}
