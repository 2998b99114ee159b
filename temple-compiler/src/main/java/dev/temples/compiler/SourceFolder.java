package dev.temples.compiler;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonNames;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The temples in a folder and its subfolders. Hidden files, which editors and systems leave, are passed over. */
public final class SourceFolder {
    private final SortedMap<String, SourceFile> byRelativePath;

    private SourceFolder(SortedMap<String, SourceFile> byRelativePath) {
        this.byRelativePath = byRelativePath;
    }

    /** Lists the folder, leaving out the reports if they are written inside it. */
    public static SourceFolder scan(Path folder, Optional<Path> reportDirectory) throws SetupException {
        Path root = folder.toAbsolutePath().normalize();
        if (!Files.isDirectory(root)) {
            throw new SetupException("temples.sourceDirectory is " + root + ", which "
                    + (Files.exists(root) ? "is not a folder." : "does not exist."));
        }
        try {
            if (holdsReports(root, reportDirectory)) {
                throw new SetupException("temples.reportDirectory and temples.sourceDirectory are both " + root
                        + ". Give the reports a folder of their own.");
            }
            return new SourceFolder(pair(jsonFiles(root, reportDirectory)));
        } catch (IOException failure) {
            throw new SetupException("list " + root, failure);
        }
    }

    /** The temples that match an include, if there is any, and no exclude, in the order of their paths. */
    public List<SourceFile> select(List<String> includes, List<String> excludes) {
        PathPatterns included = new PathPatterns(includes);
        PathPatterns excluded = new PathPatterns(excludes);
        List<SourceFile> files = new ArrayList<>();
        for (Map.Entry<String, SourceFile> file : byRelativePath.entrySet()) {
            if ((included.isEmpty() || included.match(file.getKey())) && !excluded.match(file.getKey())) {
                files.add(file.getValue());
            }
        }
        return files;
    }

    private static SortedMap<String, SourceFile> pair(SortedMap<String, Path> files) {
        Map<String, Path> plans = new HashMap<>();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            if (JsonNames.isPlan(file.getKey())) {
                plans.put(JsonNames.stem(file.getKey()), file.getValue());
            }
        }
        SortedMap<String, SourceFile> paired = new TreeMap<>();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            if (!JsonNames.isPlan(file.getKey())) {
                Path plan = plans.remove(JsonNames.stem(file.getKey()));
                paired.put(file.getKey(), new SourceFile(file.getValue(), Optional.ofNullable(plan)));
            }
        }
        for (Map.Entry<String, Path> orphan : plans.entrySet()) {
            Path plan = orphan.getValue();
            Path missing = PathText.sibling(plan, JsonNames.stem(PathText.name(plan)) + ".json");
            paired.put(orphan.getKey() + ".json", new SourceFile(missing, Optional.of(plan)));
        }
        return paired;
    }

    private static SortedMap<String, Path> jsonFiles(Path root, Optional<Path> reportDirectory) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        Files.walkFileTree(
                root, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                    @Override
                    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
                            throws IOException {
                        boolean skip =
                                !folder.equals(root) && (isHidden(folder) || holdsReports(folder, reportDirectory));
                        return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                    }

                    @Override
                    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                        if (!isHidden(file)
                                && JsonNames.isJson(file.getFileName().toString())) {
                            String name = PathText.of(root.relativize(file));
                            if (files.put(name, file) != null) {
                                throw new IOException(
                                        "two file names are not UTF-8, and both read as " + name + ". Rename them");
                            }
                        }
                        return FileVisitResult.CONTINUE;
                    }
                });
        return files;
    }

    private static boolean holdsReports(Path folder, Optional<Path> reportDirectory) throws IOException {
        return reportDirectory.isPresent()
                && Files.exists(reportDirectory.get())
                && Files.isSameFile(folder, reportDirectory.get());
    }

    private static boolean isHidden(Path path) {
        return path.getFileName().toString().startsWith(".");
    }
}
