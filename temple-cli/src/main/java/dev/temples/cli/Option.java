package dev.temples.cli;

import dev.temples.compiler.SetupException;
import dev.temples.compiler.Tool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** An option, named after the Maven plugin's parameter as {@link Tool#COMMAND_LINE} spells it in messages. */
final class Option {
    private final OptionSpec spec;

    private Option(OptionSpec.Builder builder, String description) {
        spec = builder.description(description).build();
    }

    static Option text(String key, String label, String description) {
        return new Option(named(key).type(String.class).paramLabel(label), description);
    }

    static Option required(String key, String label, String description) {
        return new Option(named(key).type(String.class).paramLabel(label).required(true), description);
    }

    /** One that takes values with commas between them, and may be given again. */
    static Option list(String key, String label, String description) {
        return new Option(
                named(key)
                        .type(String[].class)
                        .splitRegex(",")
                        .hideParamSyntax(true)
                        .paramLabel(label),
                description);
    }

    /** One that means true alone, and also takes {@code =true} or {@code =false}. */
    static Option flag(String key, String description) {
        return new Option(
                named(key)
                        .type(Boolean.class)
                        .arity("0..1")
                        .fallbackValue("true")
                        .paramLabel("false"),
                description);
    }

    private static OptionSpec.Builder named(String key) {
        return OptionSpec.builder(Tool.COMMAND_LINE.nameOf(key));
    }

    void addTo(CommandSpec command) {
        command.addOption(spec);
    }

    String name() {
        return spec.longestName();
    }

    /** What was typed; for a list, with commas between. */
    Optional<String> text() {
        Object value = spec.getValue();
        if (value == null) {
            return Optional.empty();
        }
        return Optional.of(value instanceof String[] entries ? String.join(",", entries) : value.toString());
    }

    List<String> entries() {
        List<String> entries = new ArrayList<>();
        for (String entry : text().orElse("").split(",", -1)) {
            if (!entry.isBlank()) {
                entries.add(entry.strip());
            }
        }
        return entries;
    }

    boolean isTrue() {
        return text().orElse("").equals("true");
    }

    /** An empty path, as an unset variable gives, would mean the current folder. */
    Optional<Path> path() throws SetupException {
        if (text().isPresent() && text().get().isBlank()) {
            throw new SetupException(name() + " needs a path, and was given none.");
        }
        return text().isPresent() ? Optional.of(Path.of(text().get())) : Optional.empty();
    }
}
