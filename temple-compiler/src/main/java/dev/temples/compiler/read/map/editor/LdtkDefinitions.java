package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.json.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The definitions of an LDtk project, which its levels name by uid. */
final class LdtkDefinitions {
    private final Map<String, Map<Integer, Node>> byKind = new HashMap<>();
    private final Map<Node, ListsByKey<Integer, String>> tags = new HashMap<>();

    LdtkDefinitions(Node project, MapBuilder map) {
        Node defs = Objects.requireNonNull(project.require("defs").child("defs"));
        for (String kind : List.of("layers", "entities", "tilesets")) {
            Map<Integer, Node> byUid = new HashMap<>();
            for (Node definition : defs.all(kind)) {
                byUid.put(definition.require("uid").whole("uid", 0), definition);
                for (Node field : definition.all("fieldDefs")) {
                    map.know(field.text("identifier"));
                }
            }
            byKind.put(kind, byUid);
        }
    }

    /** The one of the {@code layers}, {@code entities} or {@code tilesets} whose uid a member holds. */
    Node find(String kind, Node user, String key) {
        int uid = user.require(key).whole(key, 0);
        Node definition = byKind.getOrDefault(kind, Map.of()).get(uid);
        if (definition == null) {
            throw user.fault(
                    Spelling.quote(key) + " is " + uid + ", and none of the project's " + kind + " has that uid");
        }
        return definition;
    }

    /** The identifiers of an IntGrid layer's values. */
    static Map<Integer, String> valueNames(Node layer) {
        Map<Integer, String> names = new HashMap<>();
        int position = 0;
        for (Node value : layer.all("intGridValues")) {
            // Before LDtk 0.8, a value was its place in the list.
            names.put(value.whole("value", ++position), value.text("identifier"));
        }
        return names;
    }

    /** The enum tags of a tileset's tiles, by tile id. */
    ListsByKey<Integer, String> tagsOf(Node tileset) {
        return tags.computeIfAbsent(tileset, unread -> {
            ListsByKey<Integer, String> byTile = new ListsByKey<>();
            for (Node tag : tileset.all("enumTags")) {
                for (Object id : tag.list("tileIds")) {
                    byTile.add(tag.wholeOf("tileIds", id), tag.text("enumValueId"));
                }
            }
            return byTile;
        });
    }
}
