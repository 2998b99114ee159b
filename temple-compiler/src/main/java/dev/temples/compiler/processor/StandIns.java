package dev.temples.compiler.processor;

import dev.temples.compiler.Request;
import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.Severities;
import dev.temples.compiler.SourceFolder;
import dev.temples.compiler.TempleCompiler;
import dev.temples.compiler.Tool;
import dev.temples.compiler.files.JsonFiles;
import dev.temples.compiler.generate.JavaSource;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.StandardLocation;

/**
 * Classes for a compilation whose set-up is at fault. Without them the compiler reports every import of a generated
 * class first, and the one error that matters comes last, or is cut off.
 */
final class StandIns {
    private static final Settings NO_SEARCH = new Settings(1, Severities.DEFAULT, false, true);

    private static final List<String> LIKELY_FOLDERS =
            List.of("temples", "temple", "Temples", "dungeons", "resources/temples", "resources/dungeons");

    private StandIns() {}

    /** The classes of the temples in the source directory, or else in the likely one; none if neither can be read. */
    static List<JavaSource> of(ProcessingEnvironment environment, List<AnnotationUse> uses) {
        try {
            Optional<Path> directory = ProcessorOptions.sourceDirectory(environment.getOptions())
                    .filter(JsonFiles::isFolder)
                    .or(() -> likelySources(environment.getFiler()));
            if (directory.isEmpty()) {
                return List.of();
            }
            Claims claims =
                    new Claims(directory.get(), SourceFolder.scan(directory.get(), Optional.empty()), new Messages());
            for (AnnotationUse use : uses) {
                claims.add(use);
            }
            return TempleCompiler.compile(new Request(Path.of(""), claims.groups(), NO_SEARCH, Tool.PROCESSOR))
                    .sourcesWithStandIns();
        } catch (SetupException stillAtFault) {
            return List.of();
        }
    }

    /** The nearest {@code src/main/temples}, or a folder named much like it, above the compiled classes, or else in the working directory. */
    static Optional<Path> likelySources(Filer filer) {
        List<Path> projects = new ArrayList<>();
        try {
            URI classes = filer.getResource(StandardLocation.CLASS_OUTPUT, "", "temples")
                    .toUri();
            if ("file".equals(classes.getScheme())) {
                for (Path folder = Path.of(classes); folder != null; folder = folder.getParent()) {
                    projects.add(folder.normalize());
                }
            }
        } catch (IOException noOutputFolder) {
            // The working directory is left to try.
        }
        projects.add(Path.of("").toAbsolutePath());
        for (Path project : projects) {
            for (String name : LIKELY_FOLDERS) {
                Path folder = project.resolve("src/main").resolve(name);
                if (JsonFiles.isFolder(folder)) {
                    return Optional.of(folder);
                }
            }
        }
        return Optional.empty();
    }
}
