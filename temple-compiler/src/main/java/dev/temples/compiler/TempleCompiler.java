package dev.temples.compiler;

import dev.temples.compiler.generate.JavaSource;
import dev.temples.compiler.report.Reports;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.UnreadTemple;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads, dresses and checks temples, then generates their Java and their reports. Any thread may call it. */
public final class TempleCompiler {
    private TempleCompiler() {}

    /** Compiles every file. A fault in one is among its outcome's diagnostics, and does not stop the others. */
    public static Compilation compile(Request request) {
        TempleIds ids = new TempleIds();
        List<Outcome> outcomes = new ArrayList<>();
        List<JavaSource> sources = new ArrayList<>();
        for (Request.Group group : request.groups()) {
            List<Outcome> ofGroup = new ArrayList<>();
            for (SourceFile file : group.files()) {
                ofGroup.add(ids.claim(
                        new FileStage(file, request).run(group.packageName().isPresent())));
            }
            if (group.packageName().isPresent()) {
                JavaStage.Result java = JavaStage.run(group.packageName().get(), ofGroup);
                sources.addAll(java.sources());
                ofGroup = java.outcomes();
            }
            outcomes.addAll(ofGroup);
        }
        return new Compilation(request, outcomes, sources, reports(outcomes, request));
    }

    private static Map<String, String> reports(List<Outcome> outcomes, Request request) {
        List<CheckedTemple> checked = new ArrayList<>();
        List<UnreadTemple> unread = new ArrayList<>();
        for (Outcome outcome : outcomes) {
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
