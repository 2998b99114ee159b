package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.UnreadTemple;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** The files of the report directory. They are written a temple at a time, so memory does not grow with their size. */
public final class Reports {
    /** The report for people. */
    public static final String INDEX = "index.html";

    /** The report for programs. */
    static final String JSON = "report.json";

    /** Temples are drawn at once until they take this many bytes. The rest wait for their turn to be written. */
    private static final int DRAWN_AHEAD = 4 << 20;

    /** Where the files go. */
    public interface Sink {
        /** Writes one file, whose content may in turn write others. */
        void write(String path, Content content) throws IOException;
    }

    /** The bytes of one file. */
    public interface Content {
        /** Writes them all, and leaves the stream open. */
        void writeTo(OutputStream out) throws IOException;
    }

    private final List<TempleReport> reports;
    private final List<TempleDrawing> drawnAhead = new ArrayList<>();
    private final List<UnreadTemple> unread;

    private Reports(List<CheckedTemple> checked, List<UnreadTemple> unread) {
        this.unread = List.copyOf(unread);
        reports = TempleReport.of(checked);
        for (long held = 0; held < DRAWN_AHEAD && drawnAhead.size() < reports.size(); ) {
            TempleDrawing drawing = TempleDrawing.of(reports.get(drawnAhead.size()), false);
            drawnAhead.add(drawing);
            held += drawing.size();
        }
    }

    /**
     * The reports on these temples, which appear in the order given, after the files that gave none. For a project of
     * ordinary size this does nearly all the work, so a caller can run it beside other work.
     */
    public static Reports of(List<CheckedTemple> checked, List<UnreadTemple> unread) {
        return new Reports(checked, unread);
    }

    /** Writes the bytes of {@code report.json} alone, and draws nothing. */
    public static void writeJson(List<CheckedTemple> checked, List<UnreadTemple> unread, OutputStream out)
            throws IOException {
        ReportJson.write(TempleReport.of(checked), unread, out);
    }

    /** The path of every file in the report directory, with {@code /} between names. */
    public SortedSet<String> paths() {
        SortedSet<String> paths = new TreeSet<>(List.of(INDEX, JSON));
        for (TempleReport report : reports) {
            paths.addAll(report.files());
        }
        return paths;
    }

    /** Writes each of the {@link #paths} once. */
    public void writeTo(Sink sink) throws IOException {
        sink.write(JSON, out -> ReportJson.write(reports, unread, out));
        sink.write(INDEX, page -> writePageAndMaps(page, sink));
    }

    private void writePageAndMaps(OutputStream page, Sink sink) throws IOException {
        page.write(Page.start(reports, unread).getBytes(UTF_8));
        for (int i = 0; i < reports.size(); i++) {
            // A page of hundreds of temples opens in time only if most of them are compressed.
            TempleDrawing drawing = i < drawnAhead.size() ? drawnAhead.get(i) : TempleDrawing.of(reports.get(i), true);
            page.write(drawing.section());
            for (Map.Entry<String, byte[]> file : drawing.files().entrySet()) {
                sink.write(file.getKey(), out -> out.write(file.getValue()));
            }
        }
        page.write(Page.end().getBytes(UTF_8));
    }
}
