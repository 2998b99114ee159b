package dev.temples.compiler.files;

import dev.temples.compiler.report.Reports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Writes the reports. A layout has no room for a mark, so a list in the folder says which files are ours. */
public final class ReportFolder {
    private static final String LIST = ".temples-files";

    private ReportFolder() {}

    /** Brings the folder up to date. A message calls it by this setting's name. */
    public static void write(Path directory, String setting, Reports reports) throws FileFailure {
        OutputFolder folder = new OutputFolder(directory, setting);
        SortedSet<String> wanted = reports.paths();
        SortedSet<String> ours = listed(directory);
        if (OutputFolder.isEmptyFile(directory.resolve(LIST))) {
            ours.addAll(wanted); // A crash emptied the list, and only a build puts one there.
        }
        folder.requireFree(wanted, ours);

        // Listed before they are written, so that an interrupted build leaves no file that the next one disowns.
        SortedSet<String> oldAndNew = new TreeSet<>(ours);
        oldAndNew.addAll(wanted);
        folder.removeDraftsBeside(oldAndNew);
        folder.write(LIST, lines(oldAndNew));
        folder.removeAllBut(wanted, ours);
        try {
            reports.writeTo((path, content) -> AtomicFile.generate(folder.resolve(path), content::writeTo));
        } catch (IOException failure) {
            throw FileFailure.of("write", directory, failure);
        }
        folder.write(LIST, lines(wanted));
    }

    /** The reports that a build has written into this folder. */
    static SortedSet<String> listed(Path directory) throws FileFailure {
        Path list = directory.resolve(LIST);
        SortedSet<String> paths = new TreeSet<>();
        try {
            if (Files.exists(list)) {
                paths.addAll(Files.readAllLines(list));
            }
        } catch (IOException failure) {
            throw FileFailure.of("read", list, failure);
        }
        paths.remove("");
        return paths;
    }

    private static String lines(Set<String> paths) {
        return String.join("\n", paths) + "\n";
    }
}
