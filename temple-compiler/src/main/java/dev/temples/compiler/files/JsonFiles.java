package dev.temples.compiler.files;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.JsonNames;
import dev.temples.compiler.json.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds temples and their plans. Hidden files, reports and the files of map editors are passed over. */
public final class JsonFiles {
    private JsonFiles() {}

    /** Whether there is a folder at this path. */
    public static boolean isFolder(Path path) {
        return Files.isDirectory(path);
    }

    /** Whether there is anything at this path. */
    public static boolean exists(Path path) {
        return Files.exists(path);
    }

    /** The root of the Git repository that holds this folder, or else the folder. */
    public static Path repositoryOf(Path folder) {
        for (Path above = folder; above != null; above = above.getParent()) {
            if (Files.exists(above.resolve(".git"))) {
                return above;
            }
        }
        return folder;
    }

    /** Whether something is there that cannot be opened. */
    public static boolean isShut(Path path) {
        return Files.exists(path)
                && !(Files.isReadable(path) && (Files.isRegularFile(path) || Files.isDirectory(path)));
    }

    /** Whether this is a file that Tiled or LDtk saves. */
    public static boolean isEditorFile(Path path) {
        return Files.isRegularFile(path)
                && (PathText.name(path).matches("(?is).*\\.(tmx|tmj|tsx|tsj|tx|tj|world|ldtkl?)")
                        || EditorFiles.isEditorFile(path));
    }

    /** Whether both paths name one folder that exists. */
    public static boolean isSame(Path folder, Optional<Path> other) throws FileFailure {
        try {
            return other.isPresent() && Files.exists(other.get()) && Files.isSameFile(folder, other.get());
        } catch (IOException failure) {
            throw FileFailure.of("list", folder, failure);
        }
    }

    /** The temples in a folder and its subfolders, by their paths from it, with forward slashes. */
    public static SortedMap<String, SourceFile> beneath(Path root) throws FileFailure {
        Walk walk = new Walk(root);
        try {
            Files.walkFileTree(root, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk);
        } catch (IOException failure) {
            throw FileFailure.of("list", root, failure);
        }
        return pair(walk.files);
    }

    /** The temples and plans in this file's folder that have its stem, in order. */
    static List<Path> namesakes(Path file) {
        String name = PathText.name(file);
        String stem = JsonNames.stem(name);
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(file.resolveSibling(""))) {
            for (Path entry : entries) {
                String other = PathText.name(entry);
                if (JsonNames.isJson(other) && JsonNames.stem(other).equals(stem)) {
                    found.add(file.resolveSibling(entry.getFileName()));
                }
            }
        } catch (IOException unlisted) {
            // A folder may let its files be opened and not listed. If it is missing, reading the temple says so.
            Path plan = PathText.sibling(file, JsonNames.planOf(name));
            return Files.exists(plan) ? List.of(plan) : List.of();
        }
        found.sort(null);
        return found;
    }

    private static SortedMap<String, SourceFile> pair(SortedMap<String, Path> files) {
        Map<String, List<Path>> plans = new HashMap<>();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            if (JsonNames.isPlan(file.getKey())) {
                plans.computeIfAbsent(JsonNames.stem(file.getKey()), stem -> new ArrayList<>())
                        .add(file.getValue());
            }
        }
        SortedMap<String, SourceFile> paired = new TreeMap<>();
        Map<String, List<Path>> orphans = new HashMap<>(plans);
        for (Map.Entry<String, Path> file : files.entrySet()) {
            if (!JsonNames.isPlan(file.getKey())) {
                String stem = JsonNames.stem(file.getKey());
                paired.put(file.getKey(), new SourceFile(file.getValue(), plans.getOrDefault(stem, List.of())));
                orphans.remove(stem);
            }
        }
        for (Map.Entry<String, List<Path>> orphan : orphans.entrySet()) {
            Path missing = SourceFile.missingTemple(orphan.getValue().get(0));
            paired.put(orphan.getKey() + ".json", new SourceFile(missing, orphan.getValue()));
        }
        return paired;
    }

    private static final class Walk extends SimpleFileVisitor<Path> {
        private final Path root;
        private final SortedMap<String, Path> files = new TreeMap<>();
        private final Set<String> reports = new HashSet<>();

        Walk(Path root) {
            this.root = root;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
            if (!folder.equals(root) && isHidden(folder)) {
                return FileVisitResult.SKIP_SUBTREE;
            }
            String from = folder.equals(root) ? "" : PathText.of(root.relativize(folder)) + "/";
            for (String report : OutputFolder.listed(folder.resolve(ReportFolder.LIST))) {
                reports.add(from + report);
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
            if (!isHidden(file) && JsonNames.isJson(file.getFileName().toString())) {
                String name = PathText.of(root.relativize(file));
                boolean isMap = attributes.isRegularFile()
                        && !JsonNames.isPlan(name)
                        && (JsonNames.isIncluded(name) ? !namesAMap(file) : EditorFiles.isEditorFile(file));
                if (!isMap && !reports.contains(name) && files.put(name, file) != null) {
                    throw new IOException("two file names are not UTF-8, and both read as " + name + ". Rename them");
                }
            }
            return FileVisitResult.CONTINUE;
        }

        /** A temple with the ending of included rules must be told so, and not go unchecked. */
        private static boolean namesAMap(Path file) {
            try (InputStream in = Files.newInputStream(file)) {
                return JsonFile.parse(file, in.readNBytes(Limit.FILE_BYTES.max() + 1), new Diagnostics())
                        .filter(root -> root.peek("map").isPresent())
                        .isPresent();
            } catch (IOException unreadable) {
                return false; // The temple that includes it says so.
            }
        }

        private static boolean isHidden(Path path) {
            return path.getFileName().toString().startsWith(".");
        }
    }
}
