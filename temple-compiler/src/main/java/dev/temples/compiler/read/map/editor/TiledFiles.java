package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.MapRequest.Link;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Opens Tiled's files in either format. What many maps share is parsed once. */
final class TiledFiles {
    private static final Set<String> JSON_ENDINGS = Set.of("tmj", "tsj", "tj", "json", "world", "tiled-project");

    private final Documents documents;
    private final Map<Path, Node> parsed = new HashMap<>();
    private final Map<Node, Tileset> tilesets = new HashMap<>();

    TiledFiles(Documents documents) {
        this.documents = documents;
    }

    /** The file, which must be of this kind: its root's tag in XML, and its {@code type}, if any, in JSON. */
    Node open(Link link, String kind) {
        boolean json = JSON_ENDINGS.contains(Documents.ending(link.path()));
        return checked(documents.parse(link, kind, json ? JsonFormat.TILED : null), kind);
    }

    /** The same as {@link #open}, and kept for the next link to it. */
    Node shared(Link link, String kind) {
        return checked(parsed.computeIfAbsent(Documents.resolve(link), file -> open(link, kind)), kind);
    }

    /** The tileset that a map's or a template's entry holds or names. */
    Tileset tileset(Node entry, TiledFields fields) {
        return entry.has("source")
                ? tilesets.computeIfAbsent(
                        shared(Documents.link(entry, "source"), "tileset"),
                        node -> new Tileset(node, fields, documents))
                : new Tileset(entry, fields, documents);
    }

    private static Node checked(Node root, String kind) {
        String found = root.isXml() ? root.tag() : root.text("type");
        if (!found.isEmpty() && !found.equals(kind)) {
            throw root.fault("this is no Tiled " + kind + ": it says that it is " + Spelling.quote(found));
        }
        return root;
    }
}
