package dev.temples.compiler;

import dev.temples.compiler.generate.JavaSource;
import dev.temples.compiler.report.Reports;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.UnreadTemple;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;

/** Reads, dresses and checks temples, then generates their Java and their reports. Any thread may call it. */
public final class TempleCompiler {
    private TempleCompiler() {}

    /** Compiles every file. A fault in one is among its outcome's diagnostics, and does not stop the others. */
    public static Compilation compile(Request request) {
        TempleIds ids = new TempleIds();
        JavaStage java = new JavaStage();
        List<FileOutcome> outcomes = new ArrayList<>();
        try (Workers workers = new Workers()) {
            for (Request.Group group : request.groups()) {
                Optional<String> packageName = group.packageName();
                List<Future<FileOutcome>> running = new ArrayList<>();
                for (SourceFile file : group.files()) {
                    running.add(workers.start(() -> new FileStage(file, request).run(packageName.isPresent())));
                }
                List<FileOutcome> ofGroup = new ArrayList<>();
                for (Future<FileOutcome> outcome : running) {
                    ofGroup.add(Workers.await(outcome));
                }
                for (FileOutcome outcome : packageName.isPresent() ? java.admit(packageName.get(), ofGroup) : ofGroup) {
                    outcomes.add(ids.claim(outcome));
                }
            }
            Future<List<JavaSource>> sources = workers.start(java::generate);
            Map<String, String> reports = reports(outcomes, request);
            return new Compilation(request, outcomes, Workers.await(sources), reports);
        }
    }

    private static Map<String, String> reports(List<FileOutcome> outcomes, Request request) {
        List<CheckedTemple> checked = new ArrayList<>();
        List<UnreadTemple> unread = new ArrayList<>();
        for (FileOutcome outcome : outcomes) {
            if (outcome.checked().isPresent()) {
                checked.add(outcome.checked().get());
            } else {
                unread.add(new UnreadTemple(
                        outcome.id(), request.shown(outcome.file().path()), outcome.diagnostics()));
            }
        }
        return Reports.files(checked, unread);
    }
}
