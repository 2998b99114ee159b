package dev.temples.compiler.read.map.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The classes and enums of a {@code .tiled-project}. Without one there are none. */
final class TiledProject {
    private record CustomClass(List<?> uses, List<TiledProperty> members) {}

    private final Map<String, List<CustomClass>> classes = new LinkedHashMap<>();
    private final Map<String, Node> enums = new HashMap<>();

    void add(Node project, TiledFiles files) {
        for (Node type : project.all("propertyTypes")) {
            if (type.text("type").equals("class")) {
                List<?> uses = type.has("useAs") ? type.list("useAs") : List.of("property", "object", "tile");
                add(type, uses, type.all("members"));
            } else {
                enums.putIfAbsent(type.text("name"), type);
            }
        }
        // Until Tiled 1.9, the defaults of objects had a file of their own.
        if (!project.text("objectTypesFile").isEmpty()) {
            Node types = files.shared(Documents.link(project, "objectTypesFile"), "objecttypes");
            for (Node type : types.all("objecttype", Node.CONTENT)) {
                add(type, List.of("object", "tile"), type.all("property", "properties"));
            }
        }
    }

    private void add(Node type, List<?> uses, List<Node> members) {
        classes.computeIfAbsent(type.text("name"), name -> new ArrayList<>())
                .add(new CustomClass(uses, TiledProperty.each(members)));
    }

    /** A class's members, if it may be used as an {@code object}, a {@code tile} or a {@code property}. */
    List<TiledProperty> defaults(String className, String use) {
        for (CustomClass candidate : classes.getOrDefault(className, List.of())) {
            // A class that a property names is a value there, whatever else it is offered for.
            if (use.equals("property") || candidate.uses.contains(use)) {
                return candidate.members;
            }
        }
        return List.of();
    }

    /** The members of all classes. */
    List<TiledProperty> allMembers() {
        List<TiledProperty> members = new ArrayList<>();
        for (List<CustomClass> namesakes : classes.values()) {
            for (CustomClass each : namesakes) {
                members.addAll(each.members);
            }
        }
        return members;
    }

    @Nullable
    Node enumNamed(String name) {
        return enums.get(name);
    }
}
