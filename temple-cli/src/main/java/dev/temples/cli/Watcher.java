package dev.temples.cli;

import dev.temples.cli.Terminal.Colour;
import dev.temples.compiler.Compilation;
import dev.temples.compiler.Message;
import dev.temples.compiler.Request;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.TempleCompiler;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the last compilation, and checks again only the temples whose files have changed. */
final class Watcher {
    private static final int POLL_MILLIS = 30;

    /** A save is over once nothing has changed for so long. */
    private static final int QUIET_MILLIS = 15;

    /** A file that is written without end holds up a check no longer than this many quiet spells. */
    private static final int MOST_WAITS = 50;

    /** Over a huge folder, looking takes no more than about one part in this many of a core. */
    private static final int IDLE_RATIO = 20;

    private final TempleOptions temples;
    private final Terminal terminal;
    private final List<Path> roots;
    private final Optional<Path> reports;

    /** Taken before the files were read, so that a save during a check is not missed. */
    private Snapshot seen;

    /** The temples' files, which are only compared. A group's own equals would slow the first save. */
    private List<?> files = List.of();

    private Set<Path> inputs = Set.of();
    private @Nullable Compilation last;
    private String lastFault = "";

    Watcher(TempleOptions temples, Terminal terminal) throws SetupException, IOException {
        this.temples = temples;
        this.terminal = terminal;
        roots = temples.paths();
        reports = temples.reportDirectory().map(Path::toAbsolutePath);
        seen = Snapshot.of(List.of(), inputs);
    }

    /** Returns when something has changed, and has stopped changing. */
    void awaitChange() throws InterruptedException {
        Snapshot now;
        long pause = POLL_MILLIS;
        do {
            Thread.sleep(pause);
            long start = System.nanoTime();
            now = seen.again();
            pause = Math.max(POLL_MILLIS, IDLE_RATIO * ((System.nanoTime() - start) / 1_000_000));
        } while (now.changedSince(seen).isEmpty());
        for (int i = 0; i < MOST_WAITS; i++) {
            Thread.sleep(QUIET_MILLIS);
            Snapshot before = now;
            now = now.again();
            if (now.changedSince(before).isEmpty()) {
                return;
            }
        }
    }

    void checkWhatChanged() throws IOException {
        Snapshot before = seen;
        seen = Snapshot.of(roots, inputs);
        Set<Path> saved = seen.changedSince(before);
        check(saved, saved);
        // Only a check tells which maps a temple has. One that was saved just after it was read needs another.
        for (Set<Path> unseen = watchNewInputs(); !unseen.isEmpty(); unseen = watchNewInputs()) {
            check(unseen, Set.of());
        }
    }

    private Set<Path> watchNewInputs() {
        Snapshot before = seen;
        seen = seen.plus(inputs);
        return seen.changedSince(before);
    }

    /** A temple is printed if it has a saved file, or if there is something new to say of it. */
    private void check(Set<Path> stale, Set<Path> saved) {
        long start = System.nanoTime();
        try {
            Request request = temples.request(Optional.empty());
            Compilation earlier = last;
            List<?> before = files;
            files = request.groups().get(0).files();
            boolean sameTemples = files.equals(before);
            if (earlier != null && sameTemples && Collections.disjoint(stale, inputs)) {
                return;
            }
            try (Progress progress = Progress.of(terminal, request)) {
                if (earlier == null) {
                    tell(request, TempleCompiler.compile(request, progress), saved, true, start);
                } else if (saved.isEmpty()) {
                    tell(
                            request,
                            TempleCompiler.recompile(request, earlier, stale, progress),
                            saved,
                            !sameTemples,
                            start);
                } else {
                    Recheck recheck = new Recheck(request, earlier, stale, progress);
                    tell(request, recheck.soon(), saved, !sameTemples, start);
                    tellRepairs(request, recheck.whole());
                }
            }
            lastFault = "";
        } catch (SetupException | RuntimeException | OutOfMemoryError fault) {
            // Changes that come while nothing can be checked are not kept, so the next check is of everything.
            last = null;
            String message = fault instanceof SetupException
                    ? String.valueOf(fault.getMessage())
                    : "The check broke off: " + fault;
            if (!message.equals(lastFault)) {
                terminal.line(terminal.paint(Colour.RED, "error:") + " " + message);
                sign("Watching.");
            }
            lastFault = message;
        }
    }

    private List<Message> remember(Compilation compilation, Set<Path> saved) {
        List<Message> news = last == null ? compilation.messages() : compilation.messagesSince(last, saved);
        inputs = compilation.inputs();
        last = compilation;
        return news;
    }

    private void tell(Request request, Compilation compilation, Set<Path> saved, boolean always, long start) {
        List<Message> news = remember(compilation, saved);
        if (news.isEmpty() && !always) {
            return;
        }
        TextLog log = new TextLog(terminal);
        log.temples(news, compilation);
        report(request, compilation);
        sign(log.lastWord(compilation) + " Checked in " + (System.nanoTime() - start) / 1_000_000 + " ms. Watching.");
    }

    private void tellRepairs(Request request, Compilation compilation) {
        List<String> repairs = last == null ? List.of() : compilation.repairsSince(last);
        if (!remember(compilation, Set.of()).isEmpty()) {
            repairs.forEach(terminal::line);
            report(request, compilation);
            terminal.line("");
            terminal.flush();
        }
    }

    private void report(Request request, Compilation compilation) {
        try {
            if (reports.isPresent()) {
                terminal.line("Report: " + request.name(compilation.writeReports(reports.get())));
            }
        } catch (SetupException unwritten) {
            terminal.line(terminal.paint(Colour.RED, "error:") + " " + unwritten.getMessage());
        }
    }

    private void sign(String text) {
        terminal.line(DateTimeFormatter.ofPattern("HH:mm:ss ").format(LocalTime.now(ZoneId.systemDefault())) + text);
        terminal.line("");
        terminal.flush();
    }
}
