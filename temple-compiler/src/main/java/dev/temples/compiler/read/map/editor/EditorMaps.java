package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.MapRequest.Link;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import java.nio.file.Path;
import java.util.Optional;

/** Reads the map that a temple file names. */
public final class EditorMaps {
    private EditorMaps() {}

    /** The map; empty if a file is missing, broken or refused, which is then among the problems. */
    public static Optional<EditorMap> read(MapRequest request, MapFiles files, Diagnostics problems) {
        try {
            return read(request, new Documents(files), problems);
        } catch (MapFault fault) {
            problems.add(fault.diagnostic());
            return Optional.empty();
        }
    }

    /** The file that a link names; empty if it is no path, which is then among the problems. */
    public static Optional<Path> resolve(Link link, Diagnostics problems) {
        try {
            return Optional.of(Documents.resolve(link));
        } catch (MapFault fault) {
            problems.add(fault.diagnostic());
            return Optional.empty();
        }
    }

    private static Optional<EditorMap> read(MapRequest request, Documents documents, Diagnostics problems) {
        for (Link link : request.maps()) {
            String ending =
                    request.maps().size() == 1 && isLdtk(link, documents) ? "ldtk" : Documents.ending(link.path());
            if (TiledReader.isMap(link.path()) && !ending.equals("ldtk")) {
                continue;
            }
            String path = Spelling.quote(link.path());
            if (ending.equals("ldtkl")) {
                throw new MapFault(link.at(), path + " is one level; name the .ldtk project that it belongs to");
            }
            if (!ending.equals("ldtk") && !ending.equals("world")) {
                throw new MapFault(link.at(), path + " is no .ldtk, .tmx, .tmj or .world file");
            }
            if (request.maps().size() > 1) {
                throw new MapFault(link.at(), "a list holds only .tmx and .tmj maps; name " + path + " alone");
            }
            if (ending.equals("ldtk")) {
                if (request.project().isPresent()) {
                    throw new MapFault(request.project().get().at(), "\"project\" is for Tiled maps; remove it");
                }
                return Optional.of(LdtkReader.read(link, request.namedLayers(), documents));
            }
        }
        return TiledReader.read(request, documents, problems);
    }

    /** Both editors also save as {@code .json}. */
    private static boolean isLdtk(Link link, Documents documents) {
        return Documents.ending(link.path()).equals("json")
                && documents.parse(link, "map", JsonFormat.VERSION).has("jsonVersion");
    }
}
