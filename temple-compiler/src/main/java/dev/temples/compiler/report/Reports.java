package dev.temples.compiler.report;

import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.UnreadTemple;
import dev.temples.compiler.write.LayoutWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Makes the files of the report directory. */
public final class Reports {
    /** The report for people. */
    public static final String INDEX = "index.html";

    /** The report for programs. */
    static final String JSON = "report.json";

    private Reports() {}

    /**
     * The text of every file, by its path in the report directory with {@code /} between names. Temples appear in the
     * order given, after the files that gave none.
     */
    public static SortedMap<String, String> files(List<CheckedTemple> checked, List<UnreadTemple> unread) {
        List<String> ids = new ArrayList<>();
        for (CheckedTemple temple : checked) {
            ids.add(temple.temple().id());
        }
        List<String> names = FileNames.of(ids);

        SortedMap<String, String> files = new TreeMap<>();
        List<TempleReport> reports = new ArrayList<>();
        for (CheckedTemple temple : checked) {
            TempleReport report = TempleReport.of(temple, names.get(reports.size()));
            reports.add(report);
            files.put(report.layoutFile(), LayoutWriter.write(temple.source()));
            for (int floor = 0; floor < report.maps().size(); floor++) {
                files.put(
                        report.mapFiles().get(floor),
                        MapFile.of(temple.temple(), report.maps().get(floor)));
            }
        }
        files.put(JSON, ReportJson.of(reports, unread));
        files.put(INDEX, Page.of(reports, unread));
        return files;
    }
}
