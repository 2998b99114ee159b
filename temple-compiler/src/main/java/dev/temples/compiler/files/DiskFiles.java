package dev.temples.compiler.files;

import dev.temples.compiler.read.map.editor.MapFiles;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;

/** Reads from the disk. A failure's message is only its reason, such as "there is no such file". */
public final class DiskFiles implements MapFiles {
    private final Path baseDirectory;

    /** Relative paths start at this folder. */
    public DiskFiles(Path baseDirectory) {
        this.baseDirectory = baseDirectory;
    }

    @Override
    public InputStream open(Path file) throws IOException {
        Path path = baseDirectory.resolve(file);
        try {
            // Opening a pipe would wait for ever.
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new IOException(attributes.isDirectory() ? "it is a folder" : "it is no ordinary file");
            }
            return Files.newInputStream(path);
        } catch (NoSuchFileException missing) {
            throw new FileNotFoundException(FileFailure.reason(missing) + MissingPath.hint(path));
        } catch (IOException failure) {
            throw new IOException(FileFailure.reason(failure), failure);
        }
    }

    @Override
    public List<Path> list(Path folder, boolean ofFolders) throws IOException {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(baseDirectory.resolve(folder))) {
            for (Path entry : entries) {
                if (ofFolders ? Files.isDirectory(entry) && !leadsBack(entry) : !Files.isDirectory(entry)) {
                    files.add(folder.resolve(entry.getFileName()));
                }
            }
        } catch (IOException failure) {
            throw new IOException(FileFailure.reason(failure), failure);
        }
        files.sort(null);
        return files;
    }

    /** A link to a folder above it would make a search endless. */
    private static boolean leadsBack(Path folder) throws IOException {
        for (Path above = folder.toAbsolutePath().getParent();
                above != null && Files.isSymbolicLink(folder);
                above = above.getParent()) {
            if (Files.isSameFile(above, folder)) {
                return true;
            }
        }
        return false;
    }
}
