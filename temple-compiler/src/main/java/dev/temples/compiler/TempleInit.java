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
import dev.temples.compiler.read.map.editor.MapPatterns;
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
     * The file is named after the map, or after the folder of several.
     *
     * @param map a file, a folder with maps in or below it, or a pattern such as {@code maps/*.tmx}
     *
     * @throws SetupException also if the map cannot be read, with the file and line of each fault
     */
    public static List<Entry> legend(Path folder, Path map) throws SetupException {
        return MapPatterns.isPattern(map.toString()) ? legend(folder, map.toString()) : legend(folder, map, "");
    }

    /** The same for a path or a pattern as it was typed, since Windows has no {@link Path} with a wildcard. */
    public static List<Entry> legend(Path folder, String map) throws SetupException {
        String text = map.replace(folder.getFileSystem().getSeparator(), "/");
        int wildcard = text.replace('?', '*').indexOf('*');
        int cut = wildcard < 0 ? text.length() : text.lastIndexOf('/', wildcard) + 1;
        return legend(folder, Path.of(text.substring(0, cut)), text.substring(cut));
    }

    private static List<Entry> legend(Path folder, Path map, String pattern) throws SetupException {
        Path from = folder.toAbsolutePath().normalize();
        Path to = map.toAbsolutePath().normalize();
        String name = to.getFileName() == null ? "maps" : PathText.name(to);
        boolean isFolder = !pattern.isEmpty() || JsonFiles.isFolder(to);
        String stem = name.lastIndexOf('.') > 0 && !isFolder ? name.substring(0, name.lastIndexOf('.')) : name;
        if (from.resolve(PathText.relative(stem + ".json")).equals(to)) {
            stem += "-legend";
        }
        Path temple = from.resolve(PathText.relative(stem + ".json"));
        String path = PathText.of(Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to);

        if (isFolder) {
            String inside = path.isEmpty() ? "" : path + "/";
            path = pattern.isEmpty() ? MapPatterns.forFolder(inside, temple, new DiskFiles(from)) : inside + pattern;
        }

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
