package dev.temples.compiler.processor;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.files.JsonFiles;
import dev.temples.compiler.pipeline.FileOutcome;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;

/**
 * A build tool runs the compiler again only when an input that it knows of changes. The processor cannot see those
 * inputs, so the build repeats them in an option, and a map that lies outside them is refused.
 */
final class MapInputs {
    private MapInputs() {}

    /** The error, with the line to add, if a temple reads a file that nothing declares. */
    static Optional<String> undeclared(List<FileOutcome> outcomes, ProcessorOptions options) {
        Path sources = options.sourceDirectory();
        SortedSet<Path> declared = new TreeSet<>(options.mapInputs());
        List<Path> missing = outcomes.stream()
                .flatMap(outcome -> outcome.inputs().stream())
                .filter(input -> !input.startsWith(sources) && !isWithin(input, options.mapInputs()))
                .toList();
        if (missing.isEmpty()) {
            return Optional.empty();
        }
        for (Path input : missing) {
            Path folder = JsonFiles.isFolder(input) ? input : input.resolveSibling("");
            // A folder around the temples may hold the build's outputs too.
            declared.add(sources.startsWith(folder) ? input : folder);
        }
        List<Path> outermost = new ArrayList<>();
        for (Path path : declared) {
            if (!isWithin(path, outermost)) {
                outermost.add(path);
            }
        }
        return Optional.of(message(missing.get(0), outermost, gradleProject(sources)));
    }

    private static String message(Path example, List<Path> inputs, Optional<Path> project) {
        StringJoiner literals = new StringJoiner(", ");
        StringJoiner paths = new StringJoiner(File.pathSeparator);
        for (Path input : inputs) {
            String text =
                    PathText.of(project.map(folder -> folder.relativize(input)).orElse(input));
            literals.add('"' + (text.isEmpty() ? "." : text.replaceAll("[\\\\\"$]", "\\\\$0")) + '"');
            paths.add(input.toString());
        }
        String option = "-A" + ProcessorOptions.MAP_INPUTS + "=";
        boolean isGroovy = project.filter(folder -> JsonFiles.exists(folder.resolve("build.gradle")))
                .isPresent();
        String provider = isGroovy
                ? "{ [\"" + option + "\" + maps.asPath] } as CommandLineArgumentProvider"
                : "CommandLineArgumentProvider { listOf(\"" + option + "\" + maps.asPath) }";
        String line = "tasks.compileJava { " + (isGroovy ? "def" : "val") + " maps = files(" + literals + ");"
                + " inputs.files(maps).withPathSensitivity(PathSensitivity.RELATIVE);"
                + " options.compilerArgumentProviders.add(" + provider + ") }";
        return "A temple reads " + PathText.of(example) + ", which the build does not declare as an input, so an edit"
                + " to it alone could go unchecked.\n"
                + "With Gradle, use the plugin dev.temples, which finds such files itself. Or, without kapt, add this line to the end of the build file:\n"
                + line + "\n"
                + "With a build that compiles every time, add the compiler option " + option + paths;
    }

    private static Optional<Path> gradleProject(Path sources) {
        for (Path folder = sources; folder != null; folder = folder.getParent()) {
            if (JsonFiles.exists(folder.resolve("build.gradle.kts"))
                    || JsonFiles.exists(folder.resolve("build.gradle"))) {
                return Optional.of(folder);
            }
        }
        return Optional.empty();
    }

    private static boolean isWithin(Path file, List<Path> roots) {
        return roots.stream().anyMatch(root -> file.startsWith(root));
    }
}
