package dev.temples.compiler;

import dev.temples.compiler.check.CheckOptions;
import dev.temples.compiler.files.DiskFiles;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.pipeline.FileCheck;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.compiler.pipeline.JavaPackages;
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
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Reads, dresses and checks temples, and generates their Java. It writes nothing. Any thread may call it. */
public final class TempleCompiler {
    private TempleCompiler() {}

    /** Compiles every file. A fault in one is among its outcome's diagnostics, and does not stop the others. */
    public static Compilation compile(Request request) {
        return compile(request, file -> {});
    }

    /** The same, and tells {@code progress} of each file once it is checked, on whichever thread checked it. */
    public static Compilation compile(Request request, Consumer<SourceFile> progress) {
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
            Request request, Compilation earlier, Set<Path> changed, Consumer<SourceFile> progress) {
        // A folder is an input when it was listed, and changes with each of its files.
        Set<Path> touched = new HashSet<>(changed);
        changed.forEach(path -> touched.add(path.resolveSibling("")));
        Map<SourceFile, FileOutcome> known = new HashMap<>();
        if (earlier.request().checksLike(request)) {
            for (FileOutcome outcome : earlier.ownOutcomes()) {
                if (outcome.checked().isPresent() && Collections.disjoint(outcome.inputs(), touched)) {
                    known.put(outcome.file(), outcome);
                }
            }
        }
        return compile(request, known, progress);
    }

    private static Compilation compile(
            Request request, Map<SourceFile, FileOutcome> known, Consumer<SourceFile> progress) {
        List<FileOutcome> own = new ArrayList<>();
        UniqueIds ids = new UniqueIds();
        List<FileOutcome> outcomes = new ArrayList<>();
        try (Workers workers = new Workers()) {
            JavaPackages java = new JavaPackages(workers);
            for (Request.Group group : request.groups()) {
                List<FileOutcome> checked = check(group, request, known, workers, java, progress);
                own.addAll(checked);
                Optional<String> packageName = group.packageName();
                for (FileOutcome outcome : packageName.isPresent() ? java.admit(packageName.get(), checked) : checked) {
                    outcomes.add(ids.claim(outcome));
                }
            }
            OwnKeysLine line = new OwnKeysLine();
            for (FileOutcome outcome : outcomes) {
                line.gather(outcome.diagnostics());
            }
            if (!line.names().isEmpty()) {
                outcomes.replaceAll(outcome -> outcome.with(line));
            }
            // Generating goes on while the caller writes the reports.
            return new Compilation(request, own, outcomes, line.names(), java);
        }
    }

    private static List<FileOutcome> check(
            Request.Group group,
            Request request,
            Map<SourceFile, FileOutcome> known,
            Workers workers,
            JavaPackages java,
            Consumer<SourceFile> progress) {
        CheckOptions options = request.checkOptions();
        DiskFiles disk = new DiskFiles(request.baseDirectory());
        List<Future<FileOutcome>> running = new ArrayList<>();
        for (SourceFile file : group.files()) {
            running.add(workers.start(() -> {
                // Hashing a record is slow in a cold JVM, and a build knows no outcome.
                FileOutcome outcome = known.isEmpty() ? null : known.get(file);
                if (outcome == null) {
                    outcome = new FileCheck(file, disk, request.baseDirectory(), request::shown, options)
                            .run(group.packageName().isPresent());
                }
                if (group.packageName().isPresent()) {
                    java.start(group.packageName().get(), outcome);
                }
                progress.accept(file);
                return outcome;
            }));
        }
        List<FileOutcome> outcomes = new ArrayList<>();
        for (Future<FileOutcome> outcome : running) {
            outcomes.add(Workers.await(outcome));
        }
        return FileOutcome.withoutMaps(outcomes);
    }
}
