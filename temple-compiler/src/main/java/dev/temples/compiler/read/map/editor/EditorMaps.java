package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import java.util.Optional;

/** Reads the map that a temple file names. */
public final class EditorMaps {
    private EditorMaps() {}

    /** The map; empty if a file is missing, broken or refused, which is then among the problems. */
    public static Optional<EditorMap> read(MapRequest request, MapFiles files, Diagnostics problems) {
        problems.error(request.maps().get(0).at(), "maps cannot be read yet");
        return Optional.empty();
    }
}
