package dev.temples.compiler.pipeline;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The threads of one compilation. */
public final class Workers implements AutoCloseable {
    // Each search may need much memory, and a project has few temples.
    private static final int MOST_THREADS = 4;

    private final ExecutorService threads = Executors.newFixedThreadPool(
            Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));

    private final ExecutorService ownThread = Executors.newSingleThreadExecutor();

    /** Queues a task. */
    public <T> Future<T> start(Callable<T> task) {
        return threads.submit(task);
    }

    /** Queues a task for one further thread, so that it need not wait for those of {@link #start}. */
    <T> Future<T> startBeside(Callable<T> task) {
        return ownThread.submit(task);
    }

    /** Waits for a task. */
    public static <T> T await(Future<T> task) {
        try {
            return task.get();
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The build was interrupted", cancelled);
        } catch (ExecutionException failed) {
            throw new IllegalStateException(failed.getCause());
        }
    }

    /** Takes no more tasks. The queued ones still run, unless this thread has been interrupted. */
    @Override
    public void close() {
        if (Thread.currentThread().isInterrupted()) {
            threads.shutdownNow();
            ownThread.shutdownNow();
        } else {
            threads.shutdown();
            ownThread.shutdown();
        }
    }
}
