package dev.temples.compiler.read.map.editor;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * The only way from a map's readers to the disk, so that a build learns of each input. Paths are as messages name them.
 * A failure's message is only its reason, in lower case.
 */
public interface MapFiles {
    /** For a temple file that is read without the files around it. */
    MapFiles NONE = new MapFiles() {
        @Override
        public InputStream open(Path file) throws IOException {
            throw new IOException("no file but the temple's own is read here");
        }

        @Override
        public List<Path> list(Path folder, boolean ofFolders) {
            return List.of();
        }
    };

    /** The file's bytes. */
    InputStream open(Path file) throws IOException;

    /** The files directly in a folder, in any order. */
    default List<Path> list(Path folder) throws IOException {
        return list(folder, false);
    }

    /** The files, or else the folders, directly in a folder, in any order. */
    List<Path> list(Path folder, boolean ofFolders) throws IOException;

    /** The same files, for a look around that must not make every folder above a map an input of the build. */
    default MapFiles unwatched() {
        return this;
    }
}
