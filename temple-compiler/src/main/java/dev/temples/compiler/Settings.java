package dev.temples.compiler;

import dev.temples.solve.Solver;

/**
 * How strictly a project checks its temples.
 *
 * @param searchBudget the solver's steps before {@code undecided}
 * @param severities the project's changes to the rules' severities
 * @param failOnWarning whether a warning counts as an error
 * @param failOnError whether an error fails the build
 */
public record Settings(long searchBudget, Severities severities, boolean failOnWarning, boolean failOnError) {
    /** What a project gets without asking. */
    public static final Settings DEFAULT = new Settings(Solver.DEFAULT_BUDGET, Severities.DEFAULT, false, true);

    /** Reads a budget as a user types it, with or without separators: {@code 5_000_000}. */
    public static long parseBudget(String text) throws SetupException {
        String refusal = "temples.searchBudget must be a whole number of steps above 0, not \"" + text + "\".";
        long budget;
        try {
            budget = Long.parseLong(text.strip().replace("_", ""));
        } catch (NumberFormatException notANumber) {
            throw new SetupException(refusal);
        }
        if (budget <= 0) {
            throw new SetupException(refusal);
        }
        return budget;
    }

    /** Reads true or false and nothing else, so that a slip cannot turn a check off. */
    public static boolean parseFlag(String name, String text) throws SetupException {
        boolean isTrue = text.strip().equalsIgnoreCase("true");
        if (!isTrue && !text.strip().equalsIgnoreCase("false")) {
            throw new SetupException(name + " must be true or false, not \"" + text + "\".");
        }
        return isTrue;
    }
}
