package dev.temples.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.files.AtomicFile;
import dev.temples.compiler.files.DiskFiles;
import dev.temples.compiler.files.FileFailure;
import dev.temples.compiler.files.JsonFiles;
import dev.temples.compiler.read.map.editor.LegendDraft;
import dev.temples.compiler.starter.Starter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes a project's first files. It overwrites nothing. */
public final class TempleInit {
    /** What became of a file. */
    public enum Result {
        /** It was missing, and is there now. */
        WRITTEN,
        /** It was already there as it would be written. */
        SAME,
        /** Something else has its name, and was left alone. */
        KEPT
    }

    /** One of the files, and what became of it. */
    public record Entry(Path file, Result result) {
        /** A line for the log. */
        public String summary() {
            return switch (result) {
                case WRITTEN -> "Wrote " + PathText.shown(file);
                case SAME -> "Already there: " + PathText.shown(file);
                case KEPT -> "Kept your " + PathText.shown(file) + "; for a fresh copy, delete it and run this again";
            };
        }
    }

    private TempleInit() {}

    /** Writes a starter temple and the schemas into a folder of temples. */
    public static List<Entry> starter(Path folder) throws SetupException {
        try {
            return write(folder, Starter.files());
        } catch (IOException failure) {
            throw new SetupException(FileFailure.of("write into", folder, failure));
        }
    }

    /**
     * Drafts a temple file with a legend for an editor's map, and writes it and the schemas into a folder of temples.
     * The file is named after the map.
     *
     * @throws SetupException also if the map cannot be read, with the file and line of each fault
     */
    public static List<Entry> legend(Path folder, Path map) throws SetupException {
        Path from = folder.toAbsolutePath().normalize();
        Path to = map.toAbsolutePath().normalize();
        String name = PathText.name(to);
        String stem = name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
        if (from.resolve(PathText.relative(stem + ".json")).equals(to)) {
            stem += "-legend";
        }
        Path temple = from.resolve(PathText.relative(stem + ".json"));
        String path = PathText.of(Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to);

        Diagnostics problems = new Diagnostics();
        Optional<String> draft = LegendDraft.of(temple, path, new DiskFiles(from), problems);
        if (draft.isEmpty()) {
            StringJoiner faults = new StringJoiner("\n", "No legend was written.\n", "");
            for (Diagnostic problem : problems.all()) {
                faults.add(problem.location().file().equals(temple) ? problem.message() : problem.toString());
            }
            throw new SetupException(faults.toString());
        }
        // A second file of the same stem would be a second temple of the same id.
        boolean renamed = JsonFiles.exists(from.resolve(PathText.relative(stem + ".jsonc")));
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put(stem + (renamed ? ".jsonc" : ".json"), draft.get().getBytes(UTF_8));
        try {
            Starter.files().forEach((file, bytes) -> {
                if (file.endsWith(".schema.json")) {
                    files.put(file, bytes);
                }
            });
            return write(folder, files);
        } catch (IOException failure) {
            throw new SetupException(FileFailure.of("write into", folder, failure));
        }
    }

    private static List<Entry> write(Path folder, Map<String, byte[]> files) throws FileFailure {
        List<Entry> entries = new ArrayList<>();
        for (Map.Entry<String, byte[]> content : files.entrySet()) {
            Path file = folder.resolve(PathText.relative(content.getKey()));
            Result result = AtomicFile.holds(file, content.getValue()) ? Result.SAME : Result.KEPT;
            entries.add(new Entry(file, AtomicFile.create(file, content.getValue()) ? Result.WRITTEN : result));
        }
        return entries;
    }
}
