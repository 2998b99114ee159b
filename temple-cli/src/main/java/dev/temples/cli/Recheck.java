package dev.temples.cli;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.Request;
import dev.temples.compiler.TempleCompiler;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.solve.Solution;
import dev.temples.solve.Verdict;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A check of the temples that have changed, in which the news of a trap does not wait for a long search for repairs. */
final class Recheck {
    /** Repairs that are found within this time come with their verdict, as in any other check. */
    private static final int PATIENCE_MILLIS = 40;

    private final Compilation verdicts;
    private final CompletableFuture<Compilation> whole;

    Recheck(Request request, Compilation earlier, Set<Path> stale, Progress progress) {
        Compilation quick = TempleCompiler.recompile(request.withoutRepairs(), earlier, stale, progress);
        Set<Solution> known = Collections.newSetFromMap(new IdentityHashMap<>());
        for (FileOutcome outcome : earlier.outcomes()) {
            outcome.checked().ifPresent(temple -> known.add(temple.solution()));
        }
        Set<Path> lost = new HashSet<>();
        for (FileOutcome outcome : quick.outcomes()) {
            boolean isLost = outcome.verdict() == Verdict.SOFTLOCK || outcome.verdict() == Verdict.UNWINNABLE;
            if (isLost && !known.contains(outcome.checked().orElseThrow().solution())) {
                lost.add(outcome.file().path());
            }
        }
        verdicts = quick;
        whole = lost.isEmpty()
                ? CompletableFuture.completedFuture(quick)
                : CompletableFuture.supplyAsync(() -> TempleCompiler.recompile(request, quick, lost, file -> {}));
    }

    /** The whole result if it comes soon, and otherwise one that lacks the new repairs. */
    Compilation soon() {
        return whole.copy()
                .completeOnTimeout(verdicts, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    Compilation whole() {
        return whole.join();
    }
}
