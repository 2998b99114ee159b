package dev.temples.compiler;

import dev.temples.compiler.files.DiskFiles;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.pipeline.FileCheck;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.compiler.pipeline.JavaPackages;
import dev.temples.compiler.pipeline.RecordedFiles;
import dev.temples.compiler.pipeline.UniqueIds;
import dev.temples.compiler.pipeline.Workers;
import dev.temples.compiler.read.OwnKeysLine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Reads, dresses and checks temples, and generates their Java. It writes nothing. Any thread may call it. */
public final class TempleCompiler {
    private TempleCompiler() {}

    /** Compiles every file. A fault in one is among its outcome's diagnostics, and does not stop the others. */
    public static Compilation compile(Request request) {
        return compile(request, file -> {});
    }

    /** The same, and tells {@code progress} of each file once it is checked, on whichever thread checked it. */
    public static Compilation compile(Request request, Consumer<? super SourceFile> progress) {
        return compile(request, Map.of(), progress);
    }

    /**
     * The same, for a tool that watches files: a temple of the earlier compilation is not checked again unless one of
     * its {@link FileOutcome#inputs} has changed. The caller answers for {@code changed} being complete.
     * A temple that is not checked again keeps the repairs that it had, or their lack.
     *
     * @param changed the absolute paths that were written, made or removed since the earlier compilation began
     */
    public static Compilation recompile(
            Request request, Compilation earlier, Set<Path> changed, Consumer<? super SourceFile> progress) {
        // A folder is an input when it was listed, and changes with each of its files.
        Set<Path> touched = new HashSet<>(changed);
        changed.forEach(path -> touched.add(path.resolveSibling("")));
        Map<SourceFile, List<FileOutcome>> known = new HashMap<>();
        if (earlier.request().checksLike(request)) {
            for (FileOutcome outcome : earlier.ownOutcomes()) {
                known.computeIfAbsent(outcome.file(), file -> new ArrayList<>()).add(outcome);
            }
        }
        known.values()
                .removeIf(outcomes -> !Collections.disjoint(outcomes.get(0).inputs(), touched)
                        || outcomes.stream()
                                .allMatch(outcome -> outcome.checked().isEmpty()));
        return compile(request, known, progress);
    }

    private static Compilation compile(
            Request request, Map<SourceFile, List<FileOutcome>> known, Consumer<? super SourceFile> progress) {
        RecordedFiles disk = new RecordedFiles(new DiskFiles(request.baseDirectory()), request.baseDirectory());
        List<FileOutcome> own = new ArrayList<>();
        List<FileOutcome> outcomes = new ArrayList<>();
        JavaPackages java = new JavaPackages();
        UniqueIds ids = new UniqueIds();
        OwnKeysLine line = new OwnKeysLine();
        for (Request.Group group : request.groups()) {
            Optional<String> packageName = group.packageName();
            List<FileOutcome> checked = FileOutcome.withoutMaps(Workers.flatMap(group.files(), file -> {
                List<FileOutcome> found = known.containsKey(file)
                        ? known.get(file)
                        : new FileCheck(file, disk, request.baseDirectory(), request::shown, request.checkOptions())
                                .run(packageName.isPresent());
                progress.accept(file);
                return found;
            }));
            own.addAll(checked);
            for (FileOutcome outcome : packageName.isPresent() ? java.admit(packageName.get(), checked) : checked) {
                outcomes.add(ids.claim(outcome));
                line.gather(outcome.diagnostics());
            }
        }
        if (!line.names().isEmpty()) {
            outcomes.replaceAll(outcome -> outcome.with(line));
        }
        return new Compilation(request, own, outcomes, line.names(), java, disk.paths());
    }
}
