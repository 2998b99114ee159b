package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.MapRequest.Link;
import dev.temples.compiler.read.map.editor.value.Box;
import org.jspecify.annotations.Nullable;

/** The image of a tileset, of one of its tiles, or of an image layer. XML gives it an element of its own. */
record TiledImage(Node node) {
    /** Null if the owner has none. */
    static @Nullable TiledImage of(Node owner) {
        Node node = owner.isXml() ? owner.child("image") : owner.has("image") ? owner : null;
        return node == null ? null : new TiledImage(node);
    }

    Link link() {
        return new Link(node.text(node.isXml() ? "source" : "image"), node.location());
    }

    /** Its {@code width} or {@code height} as it was saved. */
    int size(String key, int absent) {
        return node.whole(node.isXml() ? key : "image" + key, absent);
    }

    /** @param columns 0 if the image is one tile */
    Sheet sheet(Box first, int spacing, int columns) {
        String transparent =
                node.text(node.isXml() ? "trans" : "transparentcolor").replace("#", "");
        return new Sheet(Documents.resolve(link()), transparent, first, spacing, columns);
    }
}
