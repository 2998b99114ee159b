package dev.temples.compiler;

import dev.temples.audit.Severity;
import dev.temples.compiler.check.CheckOptions;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How strictly a project checks its temples.
 *
 * @param searchBudget the solver's steps before {@code undecided}
 * @param severities the project's changes to the rules' severities
 * @param failOnWarning whether a warning counts as an error
 * @param failOnError whether an error fails the build
 * @param ownKeys the bare names of the keys that are the game's own data in every file
 * @param usesLibgdx whether a legend that names no {@code engine} is held to what libGDX loads
 */
public record Settings(
        long searchBudget,
        Severities severities,
        boolean failOnWarning,
        boolean failOnError,
        List<String> ownKeys,
        boolean usesLibgdx) {
    /** What a project gets without asking. */
    public static final Settings DEFAULT = new Settings(Solver.DEFAULT_BUDGET, Severities.DEFAULT, false, true);

    /** Copies the list. */
    public Settings {
        ownKeys = List.copyOf(ownKeys);
    }

    /** Settings for maps that are loaded as their editor shows them. */
    public Settings(
            long searchBudget,
            Severities severities,
            boolean failOnWarning,
            boolean failOnError,
            List<String> ownKeys) {
        this(searchBudget, severities, failOnWarning, failOnError, ownKeys, false);
    }

    /** Settings that declare no key of the game's own. */
    public Settings(long searchBudget, Severities severities, boolean failOnWarning, boolean failOnError) {
        this(searchBudget, severities, failOnWarning, failOnError, List.of());
    }

    /** Reads the settings as this tool's user typed them. One that is absent keeps its default. */
    public static Settings parse(Map<SettingKey, String> typed, Tool tool) throws SetupException {
        String budget = typed.get(SettingKey.SEARCH_BUDGET);
        return new Settings(
                budget == null ? DEFAULT.searchBudget : budget(budget, tool),
                Severities.parse(list(typed, SettingKey.SEVERITIES), tool),
                flag(typed, SettingKey.FAIL_ON_WARNING, DEFAULT.failOnWarning, tool),
                flag(typed, SettingKey.FAIL_ON_ERROR, DEFAULT.failOnError, tool),
                list(typed, SettingKey.OWN_KEYS),
                isLibgdx(typed.getOrDefault(SettingKey.ENGINE, "tiled").strip(), tool));
    }

    /** The same settings with these keys as the game's own. */
    public Settings withOwnKeys(List<String> names) {
        return new Settings(searchBudget, severities, failOnWarning, failOnError, names, usesLibgdx);
    }

    /** Whether it has an error, or a warning that counts as one. */
    boolean findsFault(FileOutcome outcome) {
        for (Diagnostic diagnostic : outcome.diagnostics()) {
            if (isFault(diagnostic)) {
                return true;
            }
        }
        return false;
    }

    boolean isFault(Diagnostic diagnostic) {
        return failOnWarning || diagnostic.severity() == Severity.ERROR;
    }

    CheckOptions checkOptions(boolean findsRepairs) {
        return new CheckOptions(searchBudget, severities.changed(), Set.copyOf(ownKeys), usesLibgdx, findsRepairs);
    }

    private static long budget(String text, Tool tool) throws SetupException {
        String refusal = SettingKey.SEARCH_BUDGET.nameIn(tool) + " must be a whole number of steps above 0, not \""
                + text + "\".";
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

    private static boolean isLibgdx(String engine, Tool tool) throws SetupException {
        if (!engine.equalsIgnoreCase("libgdx") && !engine.equalsIgnoreCase("tiled")) {
            throw new SetupException(
                    SettingKey.ENGINE.nameIn(tool) + " must be libgdx or tiled, not \"" + engine + "\".");
        }
        return engine.equalsIgnoreCase("libgdx");
    }

    /** Reads true or false and nothing else, so that a slip cannot turn a check off. */
    private static boolean flag(Map<SettingKey, String> typed, SettingKey setting, boolean absent, Tool tool)
            throws SetupException {
        String text = typed.getOrDefault(setting, String.valueOf(absent));
        boolean isTrue = text.strip().equalsIgnoreCase("true");
        if (!isTrue && !text.strip().equalsIgnoreCase("false")) {
            throw new SetupException(setting.nameIn(tool) + " must be true or false, not \"" + text + "\".");
        }
        return isTrue;
    }

    private static List<String> list(Map<SettingKey, String> typed, SettingKey setting) {
        List<String> entries = new ArrayList<>();
        for (String entry : typed.getOrDefault(setting, "").split(",", -1)) {
            if (!entry.isBlank()) {
                entries.add(entry.strip());
            }
        }
        return entries;
    }
}
