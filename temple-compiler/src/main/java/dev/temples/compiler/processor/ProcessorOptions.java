package dev.temples.compiler.processor;

import dev.temples.compiler.SettingKey;
import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.Tool;
import dev.temples.compiler.files.JsonFiles;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The {@code -A} options, which have the names of the Maven plugin's properties. Its paths are absolute.
 *
 * @param mapInputs the files and folders outside the source directory that the build watches
 */
record ProcessorOptions(Path sourceDirectory, Optional<Path> reportDirectory, List<Path> mapInputs, Settings settings) {
    static final String SOURCE_DIRECTORY = "temples.sourceDirectory";
    static final String REPORT_DIRECTORY = "temples.reportDirectory";
    static final String MAP_INPUTS = "temples.mapInputs";

    static Set<String> names() {
        Set<String> names = new HashSet<>(List.of(SOURCE_DIRECTORY, REPORT_DIRECTORY, MAP_INPUTS));
        for (SettingKey setting : SettingKey.values()) {
            names.add(setting.nameIn(Tool.PROCESSOR));
        }
        return names;
    }

    /** Reads the options. If they name no source directory that exists, the refusal offers the likely one. */
    static ProcessorOptions parse(Map<String, String> options, Supplier<Optional<Path>> likelySources)
            throws SetupException {
        Optional<Path> sources = sourceDirectory(options);
        if (sources.isEmpty()) {
            throw new SetupException(
                    "@GenerateTemples needs to be told where the temples are. Add the compiler option -A"
                            + SOURCE_DIRECTORY + "="
                            + likelySources.get().map(Path::toString).orElse("<absolute path of src/main/temples>"));
        }
        Optional<Path> meant = JsonFiles.exists(sources.get()) ? Optional.empty() : likelySources.get();
        if (meant.isPresent()) {
            throw new SetupException(SOURCE_DIRECTORY + " is " + sources.get() + ", which does not exist. Did you mean "
                    + meant.get() + "?");
        }
        Map<SettingKey, String> typed = new EnumMap<>(SettingKey.class);
        for (SettingKey setting : SettingKey.values()) {
            String name = setting.nameIn(Tool.PROCESSOR);
            if (options.containsKey(name)) {
                // The compiler gives null for a name that has no value.
                boolean isFlag = setting == SettingKey.FAIL_ON_WARNING || setting == SettingKey.FAIL_ON_ERROR;
                typed.put(setting, Objects.requireNonNullElse(options.get(name), isFlag ? "true" : ""));
            }
        }
        List<Path> maps = new ArrayList<>();
        for (String text :
                Objects.requireNonNullElse(options.get(MAP_INPUTS), "").split(File.pathSeparator, -1)) {
            path(MAP_INPUTS, text).ifPresent(maps::add);
        }
        return new ProcessorOptions(
                sources.get(),
                path(REPORT_DIRECTORY, options.get(REPORT_DIRECTORY)),
                maps,
                Settings.parse(typed, Tool.PROCESSOR));
    }

    static Optional<Path> sourceDirectory(Map<String, String> options) throws SetupException {
        return path(SOURCE_DIRECTORY, options.get(SOURCE_DIRECTORY));
    }

    private static Optional<Path> path(String name, @Nullable String value) throws SetupException {
        try {
            return value == null || value.isBlank()
                    ? Optional.empty()
                    : Optional.of(Path.of(value).toAbsolutePath().normalize());
        } catch (InvalidPathException notAPath) {
            throw new SetupException(name + " is not a path: " + notAPath.getMessage());
        }
    }
}
