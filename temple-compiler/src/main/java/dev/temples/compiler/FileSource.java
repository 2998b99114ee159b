package dev.temples.compiler;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Where a game keeps its files, if not in folders: {@code loader::getResourceAsStream} is one. */
@FunctionalInterface
public interface FileSource {
    /** Opens the file at this path, which has forward slashes; null if there is none. */
    @Nullable
    InputStream open(String path) throws IOException;
}
