package dev.temples.compiler.processor;

import dev.temples.compiler.Setting;
import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.Tool;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The {@code -A} options, which have the names of the Maven plugin's properties. */
record ProcessorOptions(Path sourceDirectory, Optional<Path> reportDirectory, Settings settings) {
    static final String SOURCE_DIRECTORY = "temples.sourceDirectory";
    static final String REPORT_DIRECTORY = "temples.reportDirectory";

    static Set<String> names() {
        Set<String> names = new HashSet<>(List.of(SOURCE_DIRECTORY, REPORT_DIRECTORY));
        for (Setting setting : Setting.values()) {
            names.add(setting.nameIn(Tool.PROCESSOR));
        }
        return names;
    }

    static ProcessorOptions parse(Map<String, String> options) throws SetupException {
        Path sources = path(options, SOURCE_DIRECTORY)
                .orElseThrow(() -> new SetupException("@GenerateTemples needs to be told where the temples are. Add the"
                        + " compiler option -A" + SOURCE_DIRECTORY + "=<absolute path of src/main/temples>."));
        Map<Setting, String> typed = new EnumMap<>(Setting.class);
        for (Setting setting : Setting.values()) {
            String name = setting.nameIn(Tool.PROCESSOR);
            if (options.containsKey(name)) {
                // The compiler gives null for a name that has no value.
                boolean isFlag = setting == Setting.FAIL_ON_WARNING || setting == Setting.FAIL_ON_ERROR;
                typed.put(setting, Objects.requireNonNullElse(options.get(name), isFlag ? "true" : ""));
            }
        }
        Settings settings = Settings.parse(typed, Tool.PROCESSOR);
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
}
