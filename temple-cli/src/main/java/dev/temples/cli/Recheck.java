package dev.temples.cli;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.Request;
import dev.temples.compiler.TempleCompiler;
import java.nio.file.Path;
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
        Set<Path> lost = quick.lostSince(earlier);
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
