package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.DrawnShape;
import dev.temples.compiler.read.map.editor.value.FieldValues;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads LDtk's entities and their fields. */
final class LdtkEntities {
    private final LdtkDefinitions definitions;
    private final MapBuilder map;

    LdtkEntities(LdtkDefinitions definitions, MapBuilder map) {
        this.definitions = definitions;
        this.map = map;
    }

    MapObject read(Node node, Layer layer) {
        String id = node.text("iid");
        String key = map.keyFor(id, node);
        String className = node.require("__identifier").text("__identifier");
        Map<String, Object> fields = fields(node, "");
        DrawnShape shape = DrawnShape.of(box(node, layer));
        return new MapObject(key, id, className, "", layer, fields, shape, Optional.empty(), node.location());
    }

    private Box box(Node node, Layer layer) {
        // Before LDtk 0.8, only an entity's definition had its size and its pivot.
        Node sized = node.has("width") ? node : definitions.find("entities", node, "defUid");
        double width = sized.require("width", "height").number("width", 0);
        double height = sized.number("height", 0);
        if (width < 0 || height < 0) {
            throw sized.fault("an entity's size cannot be less than 0");
        }
        double[] pivot;
        if (node.has("__pivot")) {
            pivot = node.pair("__pivot");
        } else {
            Node definition = definitions.find("entities", node, "defUid");
            pivot = new double[] {definition.number("pivotX", 0), definition.number("pivotY", 0)};
        }
        double[] position = node.pair("px");
        return new Box(
                position[0] + layer.offsetX() - pivot[0] * width,
                position[1] + layer.offsetY() - pivot[1] * height,
                width,
                height);
    }

    /** Those of an entity or a level, with a prefix before each name. */
    Map<String, Object> fields(Node entity, String prefix) {
        Map<String, Object> fields = new TreeMap<>();
        for (Node field : entity.all("fieldInstances")) {
            String name = prefix + field.require("__identifier").text("__identifier");
            map.know(name);
            Object value = value(field.get("__value"), field);
            if (value != null && fields.put(name, value) != null) {
                throw field.fault("this has the field " + Spelling.quote(name) + " twice");
            }
            for (String member : field.text("__type").equals("Point") ? List.of("cx", "cy") : List.<String>of()) {
                map.know(name + "." + member);
                if (value instanceof Map<?, ?> point && point.containsKey(member)) {
                    fields.put(name + "." + member, point.get(member));
                }
            }
        }
        return Collections.unmodifiableMap(fields);
    }

    private @Nullable Object value(@Nullable Object saved, Node field) {
        map.countValue(field);
        if (saved instanceof List<?> list) {
            List<Object> items = new ArrayList<>();
            for (Object item : list) {
                Object value = value(item, field);
                if (value != null) {
                    items.add(value);
                }
            }
            return FieldValues.items(items);
        }
        if (saved instanceof Node node) {
            if (node.has("entityIid")) {
                return map.reference(node.text("entityIid"), node.text("entityIid"), field);
            }
            Map<String, Object> members = new TreeMap<>();
            for (Map.Entry<String, Object> member : node.members().entrySet()) {
                members.put(member.getKey(), FieldValues.scalar(member.getValue()));
            }
            return Collections.unmodifiableMap(members);
        }
        return saved == null ? null : FieldValues.scalar(saved);
    }
}
