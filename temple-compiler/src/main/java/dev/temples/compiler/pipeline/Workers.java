package dev.temples.compiler.pipeline;

import java.util.ArrayList;
import java.util.List;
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

    /** All results, in the order of the inputs. */
    public static <A, B> List<B> flatMap(List<A> inputs, Function<A, List<B>> work) {
        ExecutorService threads = Executors.newFixedThreadPool(
                Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
        try {
            List<Future<List<B>>> tasks = new ArrayList<>();
            for (A input : inputs) {
                tasks.add(threads.submit(() -> work.apply(input)));
            }
            List<B> results = new ArrayList<>();
            for (Future<List<B>> task : tasks) {
                results.addAll(task.get());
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
