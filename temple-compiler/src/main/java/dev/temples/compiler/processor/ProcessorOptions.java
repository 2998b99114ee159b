package dev.temples.compiler.processor;

import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.Severities;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The {@code -A} options, which have the names of the Maven plugin's properties. */
record ProcessorOptions(Path sourceDirectory, Optional<Path> reportDirectory, Settings settings) {
    static final String SOURCE_DIRECTORY = "temples.sourceDirectory";
    static final String REPORT_DIRECTORY = "temples.reportDirectory";
    static final String SEARCH_BUDGET = "temples.searchBudget";
    static final String SEVERITIES = "temples.severities";
    static final String FAIL_ON_WARNING = "temples.failOnWarning";
    static final String FAIL_ON_ERROR = "temples.failOnError";

    static ProcessorOptions parse(Map<String, String> options) throws SetupException {
        Path sources = path(options, SOURCE_DIRECTORY)
                .orElseThrow(() -> new SetupException("@GenerateTemples needs to be told where the temples are. Add the"
                        + " compiler option -A" + SOURCE_DIRECTORY + "=<absolute path of src/main/temples>."));
        String budget = options.get(SEARCH_BUDGET);
        String severities = options.get(SEVERITIES);
        Settings settings = new Settings(
                budget == null ? Settings.DEFAULT.searchBudget() : Settings.parseBudget(budget),
                severities == null ? Severities.DEFAULT : Severities.parse(List.of(severities.split(","))),
                flag(options, FAIL_ON_WARNING, Settings.DEFAULT.failOnWarning()),
                flag(options, FAIL_ON_ERROR, Settings.DEFAULT.failOnError()));
        return new ProcessorOptions(sources, path(options, REPORT_DIRECTORY), settings);
    }

    private static Optional<Path> path(Map<String, String> options, String name) throws SetupException {
        String value = options.get(name);
        try {
            return value == null || value.isBlank() ? Optional.empty() : Optional.of(Path.of(value));
        } catch (InvalidPathException notAPath) {
            throw new SetupException(name + " is not a path: " + notAPath.getMessage());
        }
    }

    private static boolean flag(Map<String, String> options, String name, boolean absent) throws SetupException {
        String value = options.get(name);
        if (value == null) {
            return options.containsKey(name) || absent;
        }
        return Settings.parseFlag(name, value);
    }
}
