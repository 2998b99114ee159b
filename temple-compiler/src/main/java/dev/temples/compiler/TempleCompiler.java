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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        UniqueIds ids = new UniqueIds();
        JavaPackages java = new JavaPackages();
        List<FileOutcome> outcomes = new ArrayList<>();
        try (Workers workers = new Workers()) {
            for (Request.Group group : request.groups()) {
                List<FileOutcome> checked = check(group, request, workers, progress);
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
            return new Compilation(request, outcomes, line.names(), java, workers.start(java::generate));
        }
    }

    private static List<FileOutcome> check(
            Request.Group group, Request request, Workers workers, Consumer<SourceFile> progress) {
        CheckOptions options = request.settings().checkOptions();
        DiskFiles disk = new DiskFiles(request.baseDirectory());
        List<Future<FileOutcome>> running = new ArrayList<>();
        for (SourceFile file : group.files()) {
            running.add(workers.start(() -> {
                FileOutcome outcome = new FileCheck(file, disk, request.baseDirectory(), request::shown, options)
                        .run(group.packageName().isPresent());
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
