package dev.temples.compiler.pipeline;

import dev.temples.compiler.check.CheckOptions;
import dev.temples.compiler.check.InputFile;
import dev.temples.compiler.check.TempleChecker;
import dev.temples.compiler.check.TempleReader;
import dev.temples.compiler.check.UncheckedTemple;
import dev.temples.compiler.check.VerdictAdvice;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.files.InputFiles;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.generate.JavaGenerator;
import dev.temples.compiler.source.CheckedTemple;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Takes one file from the disk to its outcome. Nothing that happens to it stops the other files. */
public final class FileCheck {
    private final SourceFile file;
    private final UnaryOperator<Path> shown;
    private final InputFiles inputs;
    private final Diagnostics problems = new Diagnostics();
    private String id;

    /** Messages give a path as {@code shown} does, and such a path starts at the base directory. */
    public FileCheck(SourceFile file, Path baseDirectory, UnaryOperator<Path> shown) {
        this.file = file;
        this.shown = shown;
        this.inputs = new InputFiles(baseDirectory);
        this.id = file.stem();
    }

    /** Reads and checks the temple. One that becomes Java must also fit Java's limits. */
    public FileOutcome run(CheckOptions options, boolean becomesJava) {
        try {
            Optional<UncheckedTemple> temple = read();
            if (temple.isPresent() && (!becomesJava || fitsJava(temple.get()))) {
                CheckedTemple checked = TempleChecker.check(temple.get(), problems.all(), options);
                return new FileOutcome(file, id, Optional.of(checked), VerdictAdvice.addedTo(checked), inputs.paths());
            }
        } catch (OutOfMemoryError exhausted) {
            error(file.path(), "the temple was not checked: Java ran out of memory. Raise -Xmx, or lower searchBudget");
        } catch (RuntimeException | StackOverflowError bug) {
            error(file.path(), "the temple was not checked, because of a bug in Temples: " + bug);
        }
        return new FileOutcome(file, id, Optional.empty(), problems.all(), inputs.paths());
    }

    private Optional<UncheckedTemple> read() {
        List<Path> plans = file.plans();
        if (inputs.isMissing(shown.apply(file.path())) && !plans.isEmpty()) {
            error(
                    plans.get(0),
                    "this plan has no " + PathText.name(file.path())
                            + " beside it. Give it its temple's name, or delete it");
        } else if (plans.size() > 1) {
            error(plans.get(1), PathText.name(plans.get(0)) + " is a plan of the same temple. Keep one of the two");
        }
        Optional<InputFile> temple = problems.errorCount() > 0 ? Optional.empty() : read(file.path());
        Optional<InputFile> plan = Optional.empty();
        for (Path path : plans) {
            plan = read(path);
        }
        if (problems.errorCount() > 0) {
            return Optional.empty();
        }
        TempleReader.Result result = TempleReader.read(temple.orElseThrow(), plan, problems);
        id = result.id();
        return result.temple();
    }

    private boolean fitsJava(UncheckedTemple temple) {
        return !JavaGenerator.eligible(List.of(temple.source()), problems).isEmpty();
    }

    private Optional<InputFile> read(Path path) {
        Path name = shown.apply(path);
        Optional<byte[]> bytes = inputs.json(name, problems);
        return bytes.isPresent() ? Optional.of(new InputFile(name, bytes.get())) : Optional.empty();
    }

    private void error(Path path, String message) {
        problems.error(Location.startOf(shown.apply(path)), message);
    }
}
