package dev.temples.compiler.read.map.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The classes and enums of a {@code .tiled-project}. Without one there are none. */
final class TiledProject {
    private record CustomClass(List<?> uses, List<TiledProperty> members) {}

    private final ListsByKey<String, CustomClass> classes = new ListsByKey<>();
    private final Map<String, Node> enums = new HashMap<>();

    void add(Node project, TiledFiles files) {
        for (Node type : project.all("propertyTypes")) {
            if (type.text("type").equals("class")) {
                // Tiled 1.8 wrote no "useAs", and its classes were only for properties.
                List<?> uses = type.has("useAs") ? type.list("useAs") : List.of("property");
                add(type, uses, type.all("members"));
            } else {
                enums.putIfAbsent(type.text("name"), type);
            }
        }
        // Until Tiled 1.9, the defaults of objects had a file of their own.
        if (!project.text("objectTypesFile").isEmpty()) {
            Node types = files.shared(Documents.link(project, "objectTypesFile"), "objecttypes");
            for (Node type : types.all("objecttype", Node.CONTENT)) {
                // Tiled lets an object type replace a class of its name and use.
                if (classes.keys().contains(type.text("name"))) {
                    classes.get(type.text("name"))
                            .removeIf(old -> old.uses.contains("object") || old.uses.contains("tile"));
                }
                add(type, List.of("object", "tile"), type.all("property", "properties"));
            }
        }
    }

    private void add(Node type, List<?> uses, List<Node> members) {
        classes.add(type.text("name"), new CustomClass(uses, TiledProperty.each(members)));
    }

    /** A class's members, if it may be used as this: an {@code object}, a {@code tile}, a {@code property} and so on. */
    List<TiledProperty> defaults(String className, String use) {
        List<CustomClass> namesakes = classes.get(className);
        for (CustomClass candidate : namesakes) {
            if (candidate.uses.contains(use)) {
                return candidate.members;
            }
        }
        // A class that a property names is a value there, whatever else it is offered for.
        return use.equals("property") && !namesakes.isEmpty() ? namesakes.get(0).members : List.of();
    }

    /** The members of all classes. */
    List<TiledProperty> allMembers() {
        List<TiledProperty> members = new ArrayList<>();
        for (String name : classes.keys()) {
            for (CustomClass each : classes.get(name)) {
                members.addAll(each.members);
            }
        }
        return members;
    }

    @Nullable
    Node enumNamed(String name) {
        return enums.get(name);
    }

    /** Whether it could change the value of a field with one of these names. */
    boolean bearsOn(Predicate<String> isRead) {
        return !enums.isEmpty() || allMembers().stream().anyMatch(member -> isRead.test(member.name()));
    }
}
