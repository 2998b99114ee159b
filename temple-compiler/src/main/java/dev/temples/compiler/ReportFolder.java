package dev.temples.compiler;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Writes the reports. A layout has no room for a mark, so a list in the folder says which files are ours. */
final class ReportFolder {
    private static final String LIST = ".temples-files";

    private ReportFolder() {}

    static void write(Path directory, Map<String, String> reports) throws SetupException {
        OutputFolder folder = new OutputFolder(directory, "temples.reportDirectory");
        SortedSet<String> ours = listed(directory.resolve(LIST));
        folder.requireFree(reports.keySet(), ours);

        // Listed before they are written, so that an interrupted build leaves no file that the next one disowns.
        SortedSet<String> oldAndNew = new TreeSet<>(ours);
        oldAndNew.addAll(reports.keySet());
        folder.write(LIST, lines(oldAndNew));
        folder.replace(ours, reports);
        folder.write(LIST, lines(new TreeSet<>(reports.keySet())));
    }

    private static SortedSet<String> listed(Path list) throws SetupException {
        SortedSet<String> paths = new TreeSet<>();
        try {
            if (Files.exists(list)) {
                paths.addAll(Files.readAllLines(list));
            }
        } catch (IOException failure) {
            throw new SetupException("read " + list, failure);
        }
        paths.remove("");
        return paths;
    }

    private static String lines(Set<String> paths) {
        return String.join("\n", paths) + "\n";
    }
}
