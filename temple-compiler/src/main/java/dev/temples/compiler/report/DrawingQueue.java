package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.SvgFile;
import dev.temples.compiler.write.LayoutWriter;
import dev.temples.model.Temple;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Draws temples on a thread of its own, only a little ahead of their writing, so that memory stays bounded. */
final class DrawingQueue implements AutoCloseable {
    /** A temple's pictures, and the bytes of its own files by their paths. */
    record Drawn(TempleReport report, Pictures pictures, Map<String, byte[]> files) {}

    /** No temple is drawn ahead while others with this many rooms in all are held. */
    private static final int ROOMS_AHEAD = 1_000;

    private record Drawing(TempleReport report) implements Callable<Drawn> {
        @Override
        public Drawn call() {
            Temple temple = report.temple();
            Pictures pictures = Pictures.of(report);
            Map<String, byte[]> files = new LinkedHashMap<>();
            if (report.layoutFile().isPresent()) {
                files.put(report.layoutFile().get(), LayoutWriter.write(temple).getBytes(UTF_8));
            }
            List<FloorMap> maps = pictures.floors();
            for (int floor = 0; floor < maps.size(); floor++) {
                files.put(
                        report.mapFiles().get(floor),
                        SvgFile.of(temple, maps.get(floor)).getBytes(UTF_8));
            }
            if (report.graphFile().isPresent()) {
                files.put(
                        report.graphFile().get(),
                        SvgFile.ofLogic(temple, pictures.logic().get(0)).getBytes(UTF_8));
            }
            return new Drawn(report, pictures, files);
        }
    }

    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final Deque<Future<Drawn>> started = new ArrayDeque<>();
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
    Drawn next() throws IOException {
        roomsHeld -= roomsHandedOut;
        startMore();
        try {
            Drawn drawn = started.remove().get();
            roomsHandedOut = weight(drawn.report());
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
            started.add(thread.submit(new Drawing(report)));
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
