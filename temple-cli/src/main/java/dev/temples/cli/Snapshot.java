package dev.temples.cli;

import dev.temples.compiler.SourceFolder;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * The state of some files and folders at one moment. Comparing two by path, unlike the system's notices, is quick on
 * every platform and on shared drives, and does not care how an editor saves or whether a folder is replaced.
 */
final class Snapshot {
    /** FAT keeps the time of a change to two seconds. */
    private static final long COARSEST_MILLIS = 2_000;

    private static final List<Object> ABSENT = List.of();

    private final Map<Path, Object> stamps;

    private Snapshot(Map<Path, Object> stamps) {
        this.stamps = stamps;
    }

    /** Of these inputs, and of every place in which a temple or a plan may turn up beneath or beside these roots. */
    static Snapshot of(List<Path> roots, Collection<Path> inputs) throws IOException {
        Set<Path> paths = new HashSet<>(inputs);
        for (Path given : roots) {
            Path root = absolute(given);
            paths.add(root);
            if (!Files.isDirectory(root)) {
                paths.add(root.resolveSibling(""));
                continue;
            }
            Files.walkFileTree(
                    root, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                            boolean skipped = !folder.equals(root) && isHidden(folder);
                            if (!skipped) {
                                paths.add(folder);
                            }
                            return skipped ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (SourceFolder.mayRead(file.getFileName().toString())) {
                                paths.add(file);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            paths.add(file);
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult postVisitDirectory(Path folder, IOException failure) {
                            return FileVisitResult.CONTINUE;
                        }
                    });
        }
        return new Snapshot(new HashMap<>()).plus(paths);
    }

    /** The same paths as they are now. */
    Snapshot again() {
        return new Snapshot(new HashMap<>()).plus(stamps.keySet());
    }

    /** With these paths too. Those that it has keep their old state. */
    Snapshot plus(Collection<Path> paths) {
        Map<Path, Object> more = new HashMap<>(stamps);
        for (Path path : paths) {
            more.computeIfAbsent(path, Snapshot::stamp);
        }
        return new Snapshot(more);
    }

    /** Its paths that the earlier one lacks, or has in another state. */
    Set<Path> changedSince(Snapshot earlier) {
        Set<Path> changed = new HashSet<>();
        stamps.forEach((path, stamp) -> {
            if (!stamp.equals(earlier.stamps.get(path))) {
                changed.add(path);
            }
        });
        return changed;
    }

    private static Object stamp(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            if (file.isDirectory()) {
                return names(path);
            }
            // A coarse clock gives two saves one time. Such a file counts as changed once more when its time is past.
            FileTime saved = file.lastModifiedTime();
            boolean isFresh = saved.to(TimeUnit.MICROSECONDS) % 1_000_000 == 0
                    && Math.abs(System.currentTimeMillis() - saved.toMillis()) < COARSEST_MILLIS;
            return Arrays.asList(saved, isFresh, file.size(), file.fileKey(), Files.isReadable(path));
        } catch (IOException | DirectoryIteratorException unreadable) {
            return ABSENT;
        }
    }

    /** Not the folder's time, which every swap file and draft moves. */
    private static Set<Path> names(Path folder) throws IOException {
        Set<Path> names = new HashSet<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, entry -> !isHidden(entry))) {
            entries.forEach(names::add);
        }
        return names;
    }

    private static boolean isHidden(Path path) {
        return path.getFileName().toString().startsWith(".");
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
