package dev.temples.cli;

import dev.temples.compiler.Request;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.SourceFolder;
import dev.temples.compiler.Tool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The options that {@code check}, {@code generate} and {@code watch} share: which temples, and how strictly. */
final class TempleOptions {
    /** Messages give paths from here. */
    static final Path CURRENT_FOLDER = Path.of("").toAbsolutePath();

    private static final Path BUILD_FOLDER = Path.of("src", "main", "temples");

    private final PositionalParamSpec typedPaths = PositionalParamSpec.builder()
            .type(String[].class)
            .arity("0..*")
            .paramLabel("FILE or FOLDER")
            .description("The temples. Default: src/main/temples if it is there, or else the current folder.")
            .build();
    private final Option report = Option.text("reportDirectory", "DIR", "Writes the reports into this folder.");
    private final Option includes = Option.list("includes", "PATTERN,...", "Takes only these from each folder.");
    private final Option excludes = Option.list("excludes", "PATTERN,...", "Leaves these out of each folder.");
    final SettingOptions settings = new SettingOptions();

    void declare(CommandSpec spec) {
        spec.addPositional(typedPaths);
        report.addTo(spec);
        includes.addTo(spec);
        excludes.addTo(spec);
        settings.declare(spec);
    }

    Optional<Path> reportDirectory() throws SetupException {
        return report.path();
    }

    List<Path> paths() {
        String[] typed = typedPaths.getValue();
        if (typed == null || typed.length == 0) {
            return List.of(Files.isDirectory(BUILD_FOLDER) ? BUILD_FOLDER : CURRENT_FOLDER);
        }
        List<Path> paths = new ArrayList<>();
        for (String path : typed) {
            paths.add(Path.of(path));
        }
        return paths;
    }

    /** The temples as they now lie on the disk; perhaps none. */
    Request.Group find(Optional<String> packageName) throws SetupException {
        return new Request.Group(
                SourceFolder.find(paths(), includes.entries(), excludes.entries(), reportDirectory()), packageName);
    }

    /** No run may pass by finding no temple. */
    Request request(Optional<String> packageName) throws SetupException {
        Request.Group group = find(packageName);
        if (group.files().isEmpty()) {
            StringJoiner folders = new StringJoiner(" or ");
            for (Path path : paths()) {
                folders.add(path.toString());
            }
            boolean filtered = includes.text().isPresent() || excludes.text().isPresent();
            throw new SetupException("There is no temple (.json or .jsonc) in " + folders
                    + (filtered
                            ? " that the patterns let in."
                            : ". \"temples init\" writes a first one, and with --map drafts a map's legend."));
        }
        return new Request(CURRENT_FOLDER, List.of(group), settings.settings(), Tool.COMMAND_LINE);
    }

    void warnOfIdleIncludes(Terminal terminal) throws SetupException {
        SourceFolder.idleIncludes(paths(), includes.entries()).forEach(terminal::aside);
    }
}
