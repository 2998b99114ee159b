package dev.temples.compiler.report;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Draws temples on a thread of its own, only a little ahead of their writing, so that memory stays bounded. */
final class DrawingQueue implements AutoCloseable {
    /** No temple is drawn ahead while others with this many rooms in all are held. */
    private static final int ROOMS_AHEAD = 1_000;

    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final Deque<Future<Pictures>> started = new ArrayDeque<>();
    private final Iterator<TempleReport> waiting;
    /** Of the temples that are started, and of the one that was last handed out. */
    private int roomsHeld;

    private int roomsHandedOut;

    DrawingQueue(List<TempleReport> reports) {
        waiting = reports.iterator();
        startMore();
    }

    boolean hasNext() {
        return !started.isEmpty() || waiting.hasNext();
    }

    /** The next temple in order. The caller must have finished with the last. */
    Pictures next() throws IOException {
        roomsHeld -= roomsHandedOut;
        startMore();
        try {
            Pictures drawn = started.remove().get();
            roomsHandedOut = weight(drawn.report);
            return drawn;
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the build was interrupted");
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException(failed.getCause());
        }
    }

    /** A map of few areas may have many tiles, so nothing counts as small. */
    private static int weight(TempleReport report) {
        return Math.max(report.temple().rooms().size(), ROOMS_AHEAD / 5);
    }

    private void startMore() {
        while (waiting.hasNext() && roomsHeld < ROOMS_AHEAD) {
            TempleReport report = waiting.next();
            roomsHeld += weight(report);
            started.add(thread.submit(() -> new Pictures(report)));
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
