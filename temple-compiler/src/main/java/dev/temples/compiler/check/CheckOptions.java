package dev.temples.compiler.check;

import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The part of a project's settings that bears on one temple.
 *
 * @param searchBudget the solver's steps before {@code undecided}
 * @param severities the rules that the project has changed; an empty severity turns its rule off
 * @param ownKeys the keys that are the game's own in every file
 */
public record CheckOptions(long searchBudget, Map<Rule, Optional<Severity>> severities, Set<String> ownKeys) {}
