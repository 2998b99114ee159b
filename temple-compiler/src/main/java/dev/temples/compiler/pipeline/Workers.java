package dev.temples.compiler.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Does the same work for each temple, on a few threads. */
public final class Workers {
    // Each search may need much memory, and a project has few temples.
    private static final int MOST_THREADS = 4;

    private Workers() {}

    /** The results, in order. */
    public static <A, B> List<B> map(List<A> inputs, Function<A, B> work) {
        ExecutorService threads = Executors.newFixedThreadPool(
                Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
        try {
            List<B> results = new ArrayList<>();
            for (Future<B> task : threads.invokeAll(inputs.stream()
                    .<Callable<B>>map(input -> () -> work.apply(input))
                    .toList())) {
                results.add(task.get());
            }
            return results;
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The build was interrupted", cancelled);
        } catch (ExecutionException failed) {
            throw new IllegalStateException(failed.getCause());
        } finally {
            threads.shutdownNow();
        }
    }
}
