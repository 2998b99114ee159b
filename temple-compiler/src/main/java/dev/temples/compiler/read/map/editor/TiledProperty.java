package dev.temples.compiler.read.map.editor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A custom property as a file spells it.
 *
 * @param type empty where the file does not say: for a text in XML, and for a class's members in JSON
 * @param customType the name of a class or an enum in the project, or empty
 * @param value a scalar; empty text for a class or a list
 * @param parts a class's members that are set, or a list's items
 */
record TiledProperty(
        String name, String type, String customType, Object value, List<TiledProperty> parts, Node source) {

    /** The properties of an object or a tile. */
    static List<TiledProperty> of(Node owner) {
        if (owner.isXml()) {
            List<TiledProperty> properties = new ArrayList<>();
            for (Node group : owner.all("properties", "")) {
                properties.addAll(each(group.all("property", "")));
            }
            return properties;
        }
        return owner.get("properties") instanceof Node byName
                ? byName(byName, owner.child("propertytypes"))
                : each(owner.all("properties"));
    }

    /** The properties that these elements or objects each describe. */
    static List<TiledProperty> each(List<Node> nodes) {
        List<TiledProperty> properties = new ArrayList<>();
        for (Node node : nodes) {
            properties.add(described(node));
        }
        return properties;
    }

    /** JSON's plain form, which holds a class's members and, before Tiled 1.2, all properties. */
    static List<TiledProperty> byName(Node values, @Nullable Node types) {
        List<TiledProperty> properties = new ArrayList<>();
        for (Map.Entry<String, Object> member : values.members().entrySet()) {
            String type = types == null ? "" : types.text(member.getKey());
            properties.add(json(member.getKey(), type, "", member.getValue(), values));
        }
        return properties;
    }

    private static TiledProperty described(Node node) {
        String name = node.text("name");
        String type = node.text("type");
        // A project spells it with a capital.
        String customType = node.text(node.has("propertyType") ? "propertyType" : "propertytype");
        if (!node.isXml()) {
            return json(name, type, customType, node.getOr("value", ""), node);
        }
        return switch (type) {
            case "class" -> new TiledProperty(name, type, customType, "", of(node), node);
            case "list" -> new TiledProperty(name, type, customType, "", each(node.all("item", "")), node);
            default -> {
                String key = node.has("value") ? "value" : node.has("default") ? "default" : Node.CONTENT;
                yield new TiledProperty(name, type, customType, node.text(key), List.of(), node);
            }
        };
    }

    private static TiledProperty json(String name, String type, String customType, Object value, Node source) {
        if (value instanceof Node members) {
            return new TiledProperty(name, "class", customType, "", byName(members, null), source);
        }
        if (value instanceof List<?> list) {
            List<TiledProperty> items = new ArrayList<>();
            for (Object item : list) {
                items.add(
                        item instanceof Node node && node.has("value")
                                ? described(node)
                                : json("", "", "", item, source));
            }
            return new TiledProperty(name, "list", customType, "", items, source);
        }
        return new TiledProperty(name, type, customType, value, List.of(), source);
    }

    /**
     * A class's members with some set anew. The new ones take their types from the old where they have none. An inner
     * class that is partly set takes the rest from its own class, as in Tiled, and not from the member that it replaces.
     */
    static List<TiledProperty> overlay(List<TiledProperty> defaults, List<TiledProperty> set) {
        Map<String, TiledProperty> members = new LinkedHashMap<>();
        for (TiledProperty member : defaults) {
            members.put(member.name, member);
        }
        for (TiledProperty member : set) {
            TiledProperty old = members.get(member.name);
            members.put(member.name, old == null ? member : member.over(old));
        }
        return new ArrayList<>(members.values());
    }

    private TiledProperty over(TiledProperty old) {
        return new TiledProperty(
                name,
                type.isEmpty() ? old.type : type,
                customType.isEmpty() ? old.customType : customType,
                value,
                parts,
                source);
    }
}
