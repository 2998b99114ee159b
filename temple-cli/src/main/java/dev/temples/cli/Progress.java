package dev.temples.cli;

import dev.temples.compiler.Request;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** On a terminal, a line that shows how far a run has come once it has taken two seconds. */
final class Progress implements Consumer<Object>, AutoCloseable {
    private static final int QUIET_MILLIS = 2_000;
    private static final int TICK_MILLIS = 250;

    private final Terminal terminal;
    private final int total;
    private final long start = System.nanoTime();
    private final AtomicInteger checked = new AtomicInteger();
    private boolean closed;

    private Progress(Terminal terminal, int total) {
        this.terminal = terminal;
        this.total = total;
    }

    static Progress of(Terminal terminal, Request request) {
        return of(terminal, request.groups().get(0).files().size());
    }

    static Progress of(Terminal terminal, int temples) {
        Progress progress = new Progress(terminal, temples);
        if (terminal.isTerminal()) {
            Thread ticker = new Thread(progress::tick, "progress");
            ticker.setDaemon(true);
            ticker.start();
        }
        return progress;
    }

    /** Counts a temple as checked. */
    @Override
    public void accept(Object file) {
        checked.incrementAndGet();
    }

    private synchronized void tick() {
        try {
            while (!closed) {
                long millis = (System.nanoTime() - start) / 1_000_000;
                if (millis >= QUIET_MILLIS) {
                    terminal.status("Checked " + checked + " of " + total + (total == 1 ? " temple" : " temples")
                            + (checked.get() == total ? ", writing, " : ", ") + millis / 1000 + " s");
                }
                wait(millis < QUIET_MILLIS ? QUIET_MILLIS - millis : TICK_MILLIS);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
        terminal.status("");
    }
}
