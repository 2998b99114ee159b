package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.UnreadTemple;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** The files of the report directory. They are written a temple at a time, so memory does not grow with their size. */
public final class Reports {
    /** The report for people. */
    public static final String INDEX = "index.html";

    /** The report for programs. */
    static final String JSON = "report.json";

    /** A page of hundreds of temples or levels opens in time only if it is compressed. Up to this size, that is time wasted. */
    private static final int UNCOMPRESSED_BYTES = 2 << 20;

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
    private final List<UnreadTemple> unread;
    private final boolean failOnWarning;
    private final MapFiles images;

    private Reports(List<CheckedTemple> checked, List<UnreadTemple> unread, boolean failOnWarning, MapFiles images) {
        this.images = images;
        this.unread = List.copyOf(unread);
        reports = TempleReport.of(checked);
        this.failOnWarning = failOnWarning;
    }

    /**
     * The reports on these temples, which appear in the order given, after the files that gave none.
     *
     * @param failOnWarning whether a temple with a warning is shown as failed
     * @param images opens the images that editors' maps name
     */
    public static Reports of(
            List<CheckedTemple> checked, List<UnreadTemple> unread, boolean failOnWarning, MapFiles images) {
        return new Reports(checked, unread, failOnWarning, images);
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
            paths.addAll(report.mapFiles());
            for (Optional<String> file : List.of(report.layoutFile(), report.graphFile())) {
                if (file.isPresent()) {
                    paths.add(file.get());
                }
            }
        }
        return paths;
    }

    /** Writes each of the {@link #paths} once. */
    public void writeTo(Sink sink) throws IOException {
        try (DrawingQueue drawings = new DrawingQueue(reports)) {
            sink.write(JSON, out -> ReportJson.write(reports, unread, out));
            sink.write(INDEX, page -> writePageAndMaps(drawings, new BufferedOutputStream(page, 1 << 16), sink));
        }
    }

    private void writePageAndMaps(DrawingQueue drawings, OutputStream page, Sink sink) throws IOException {
        page.write(Page.start(reports, unread, failOnWarning).getBytes(UTF_8));
        Backdrops backdrops = new Backdrops(images, page);
        long size = 0;
        while (drawings.hasNext()) {
            Pictures pictures = drawings.next();
            Map<String, Integer> blocks = backdrops.write(pictures);
            page.write(TempleSection.start(pictures, failOnWarning).getBytes(UTF_8));
            size += new Payload(pictures, blocks).writeTo(page, size + pictures.length() > UNCOMPRESSED_BYTES);
            page.write(TempleSection.END.getBytes(UTF_8));
            for (Map.Entry<String, byte[]> file : pictures.files.entrySet()) {
                sink.write(file.getKey(), out -> out.write(file.getValue()));
            }
        }
        page.write(Page.end().getBytes(UTF_8));
        page.flush();
    }
}
