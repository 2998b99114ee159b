package dev.temples.compiler.files;

import dev.temples.compiler.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.SortedSet;
import java.util.TreeSet;

/** Writes the reports. A layout has no room for a mark, so a list in the folder says which files are ours. */
public final class ReportFolder {
    static final String LIST = ".temples-files";
    private static final String SARIF = "temples.sarif";

    private ReportFolder() {}

    /** Brings the folder up to date. A message calls it by this setting's name. */
    public static void write(Path directory, String setting, Reports reports, Reports.Content sarif)
            throws FileFailure {
        OutputFolder folder = new OutputFolder(directory, setting);
        SortedSet<String> wanted = new TreeSet<>(reports.paths());
        wanted.add(SARIF);
        SortedSet<String> ours = OutputFolder.listed(directory.resolve(LIST));
        if (OutputFolder.isEmptyFile(directory.resolve(LIST))) {
            ours.addAll(wanted); // A crash emptied the list, and only a build puts one there.
        }
        folder.makeRoom(LIST, wanted, ours);
        try {
            AtomicFile.generate(folder.resolve(SARIF), sarif::writeTo);
            reports.writeTo((path, content) -> AtomicFile.generate(folder.resolve(path), content::writeTo));
        } catch (IOException failure) {
            throw FileFailure.of("write", directory, failure);
        }
        folder.list(LIST, wanted);
    }
}
