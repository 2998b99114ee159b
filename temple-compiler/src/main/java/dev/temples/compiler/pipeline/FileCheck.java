package dev.temples.compiler.pipeline;

import dev.temples.compiler.check.CheckOptions;
import dev.temples.compiler.check.InputFile;
import dev.temples.compiler.check.TempleChecker;
import dev.temples.compiler.check.TempleReader;
import dev.temples.compiler.check.UncheckedTemple;
import dev.temples.compiler.check.VerdictAdvice;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.generate.JavaGenerator;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.compiler.source.CheckedTemple;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Takes one file to its outcome. Nothing that happens to it stops the other files. */
public final class FileCheck {
    private final SourceFile file;
    private final RecordedFiles files;
    private final UnaryOperator<Path> shown;
    private final CheckOptions options;
    private final Diagnostics problems;
    private String id;

    /** Messages give a path as {@code shown} does, and {@code files} opens such a path from the base directory. */
    public FileCheck(
            SourceFile file, MapFiles files, Path baseDirectory, UnaryOperator<Path> shown, CheckOptions options) {
        this.file = file;
        this.files = new RecordedFiles(files, baseDirectory);
        this.shown = shown;
        this.options = options;
        this.problems = new Diagnostics(options.ownKeys());
        this.id = file.stem();
    }

    /** Reads and checks the temple. One that becomes Java must also fit Java's limits. */
    public FileOutcome run(boolean becomesJava) {
        try {
            Optional<UncheckedTemple> temple = read();
            if (temple.isPresent() && (!becomesJava || fitsJava(temple.get()))) {
                CheckedTemple checked = TempleChecker.check(temple.get(), problems.all(), options);
                return new FileOutcome(file, id, Optional.of(checked), VerdictAdvice.addedTo(checked), files.paths());
            }
        } catch (OutOfMemoryError exhausted) {
            error(file.path(), "the temple was not checked: Java ran out of memory. Raise -Xmx, or lower searchBudget");
        } catch (RuntimeException | StackOverflowError bug) {
            error(file.path(), "the temple was not checked, because of a bug in Temples: " + bug);
        }
        List<Diagnostic> faults = new ArrayList<>();
        for (Diagnostic problem : problems.all()) {
            options.atProjectSeverity(problem).ifPresent(faults::add);
        }
        return new FileOutcome(file, id, Optional.empty(), faults, files.paths());
    }

    private Optional<UncheckedTemple> read() {
        List<Path> plans = file.plans();
        Optional<InputFile> temple = read(file.path());
        Optional<InputFile> plan = Optional.empty();
        for (Path path : plans) {
            plan = read(path);
        }
        if (plans.size() > 1) {
            error(plans.get(1), PathText.name(plans.get(0)) + " is a plan of the same temple. Keep one of the two");
        }
        if (problems.errorCount() > 0) {
            return Optional.empty();
        }
        TempleReader.Result result = TempleReader.read(temple.orElseThrow(), plan, files, problems);
        id = result.id();
        return result.temple();
    }

    private Optional<InputFile> read(Path path) {
        Path name = shown.apply(path);
        try (InputStream in = files.open(name)) {
            // One byte more than the parser takes is enough for it to refuse the file.
            return Optional.of(new InputFile(name, in.readNBytes(Limit.FILE_BYTES.max() + 1)));
        } catch (IOException failure) {
            if (failure instanceof FileNotFoundException
                    && path.equals(file.path())
                    && !file.plans().isEmpty()) {
                error(
                        file.plans().get(0),
                        "this plan has no " + PathText.name(path)
                                + " beside it. Give it its temple's name, or delete it");
            } else {
                error(path, "the file cannot be read: " + failure.getMessage());
            }
            return Optional.empty();
        }
    }

    private boolean fitsJava(UncheckedTemple temple) {
        return !JavaGenerator.eligible(List.of(temple.source()), problems).isEmpty();
    }

    private void error(Path path, String message) {
        problems.error(Location.startOf(shown.apply(path)), message);
    }
}
