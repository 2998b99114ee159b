package dev.temples.compiler;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.generate.JavaGenerator;
import dev.temples.compiler.source.CheckedTemple;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Takes one file from the disk to its outcome. Nothing that happens to it stops the other files. */
final class FileStage {
    private final SourceFile file;
    private final Request request;
    private final Diagnostics problems = new Diagnostics();
    private String id;

    FileStage(SourceFile file, Request request) {
        this.file = file;
        this.request = request;
        this.id = file.stem();
    }

    FileOutcome run(boolean becomesJava) {
        try {
            Optional<Loaded> loaded = load();
            if (loaded.isPresent() && (!becomesJava || fitsJava(loaded.get()))) {
                CheckedTemple checked = Checker.check(loaded.get(), problems.all(), request.settings());
                return new FileOutcome(file, id, Optional.of(checked), Advice.addedTo(checked));
            }
        } catch (OutOfMemoryError exhausted) {
            error(file.path(), "the temple was not checked: Java ran out of memory. Raise -Xmx, or lower searchBudget");
        } catch (RuntimeException | StackOverflowError bug) {
            error(file.path(), "the temple was not checked, because of a bug in Temples: " + bug);
        }
        return new FileOutcome(file, id, Optional.empty(), problems.all());
    }

    private Optional<Loaded> load() {
        if (file.plan().isPresent() && Files.notExists(file.path(), LinkOption.NOFOLLOW_LINKS)) {
            error(
                    file.plan().get(),
                    "this plan has no " + PathText.name(file.path())
                            + " beside it. Give it its temple's name, or delete it");
            return Optional.empty();
        }
        Optional<Input> temple = read(file.path());
        Optional<Input> plan = file.plan().isPresent() ? read(file.plan().get()) : Optional.empty();
        if (problems.errorCount() > 0) {
            return Optional.empty();
        }
        Loader.Result result = Loader.load(temple.orElseThrow(), plan, problems);
        id = result.id();
        return result.loaded();
    }

    private boolean fitsJava(Loaded loaded) {
        return !JavaGenerator.eligible(List.of(loaded.source()), problems).isEmpty();
    }

    private Optional<Input> read(Path path) {
        return Input.read(path, request.shown(path), problems);
    }

    private void error(Path path, String message) {
        problems.error(Location.startOf(request.shown(path)), message);
    }
}
