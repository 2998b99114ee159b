package dev.temples.compiler;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The threads of one compilation. */
final class Workers implements AutoCloseable {
    // Each search may need much memory, and a project has few temples.
    private static final int MOST_THREADS = 4;

    private final ExecutorService threads = Executors.newFixedThreadPool(
            Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));

    <T> Future<T> start(Callable<T> task) {
        return threads.submit(task);
    }

    static <T> T await(Future<T> task) {
        try {
            return task.get();
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The build was interrupted", cancelled);
        } catch (ExecutionException failed) {
            throw new IllegalStateException(failed.getCause());
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
