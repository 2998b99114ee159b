package dev.temples.compiler.files;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the files of one temple, and records each path that was asked for, found or not. Not thread-safe. */
public final class InputFiles {
    private final Path baseDirectory;
    private final Set<Path> asked = new LinkedHashSet<>();

    /** Relative paths start at this folder. */
    public InputFiles(Path baseDirectory) {
        this.baseDirectory = baseDirectory;
    }

    /** A JSON file's bytes, cut short just past the size that the parser refuses; or empty, with the reason noted. */
    public Optional<byte[]> json(Path file, Diagnostics problems) {
        try (InputStream in = open(file)) {
            return Optional.of(in.readNBytes(Limit.FILE_BYTES.max() + 1));
        } catch (IOException failure) {
            problems.error(Location.startOf(file), "the file cannot be read: " + FileFailure.reason(failure));
            return Optional.empty();
        }
    }

    /** Opens a file. A failure's message is only its reason, such as "there is no such file". */
    public InputStream open(Path file) throws IOException {
        Path path = record(file);
        try {
            // Opening a pipe would wait for ever.
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new IOException(attributes.isDirectory() ? "it is a folder" : "it is no ordinary file");
            }
            return Files.newInputStream(path);
        } catch (IOException failure) {
            throw new IOException(FileFailure.reason(failure), failure);
        }
    }

    /** The files in a folder, in order. The folder is then an input itself. */
    public List<Path> list(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(record(folder))) {
            for (Path entry : entries) {
                if (!Files.isDirectory(entry)) {
                    files.add(folder.resolve(entry.getFileName()));
                }
            }
        } catch (IOException failure) {
            throw new IOException(FileFailure.reason(failure), failure);
        }
        files.sort(null);
        return files;
    }

    /** Whether nothing has this name, not even a broken link. */
    public boolean isMissing(Path file) {
        return Files.notExists(record(file), LinkOption.NOFOLLOW_LINKS);
    }

    /** Every path that was asked for, made absolute, in order. */
    public List<Path> paths() {
        return List.copyOf(asked);
    }

    private Path record(Path file) {
        Path path = baseDirectory.resolve(file).toAbsolutePath();
        asked.add(path.normalize());
        return path;
    }
}
