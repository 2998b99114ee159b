package dev.temples.compiler.pipeline;

import dev.temples.compiler.read.map.editor.MapFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Notes each path that one temple's readers ask for, found or not, so that a build knows what to watch. */
public final class RecordedFiles implements MapFiles {
    private final MapFiles files;
    private final Path baseDirectory;
    private final Set<Path> asked = new LinkedHashSet<>();

    /** Paths start at the base directory. Any thread may use it. */
    public RecordedFiles(MapFiles files, Path baseDirectory) {
        this.files = files;
        this.baseDirectory = baseDirectory;
    }

    @Override
    public InputStream open(Path file) throws IOException {
        return files.open(noted(file));
    }

    @Override
    public List<Path> list(Path folder, boolean ofFolders) throws IOException {
        return files.list(noted(folder), ofFolders);
    }

    @Override
    public MapFiles unwatched() {
        return files;
    }

    /** Each one once, as an absolute path. */
    public synchronized List<Path> paths() {
        return List.copyOf(asked);
    }

    private synchronized Path noted(Path path) {
        asked.add(baseDirectory.resolve(path).toAbsolutePath().normalize());
        return path;
    }
}
