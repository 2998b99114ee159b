package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.FieldValues;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns the properties of one Tiled map into fields, with the project's defaults and the names of its enums. */
final class TiledFields {
    /** Marks the path of what lies within a list, which no rule can name. */
    private static final String IN_LIST = "\0";

    private final TiledProject project;
    private final MapBuilder map;
    private final String keyPrefix;

    /** Object ids count anew in each level, so each has a prefix of its own for their keys. */
    TiledFields(TiledProject project, MapBuilder map, String keyPrefix) {
        this.project = project;
        this.map = map;
        this.keyPrefix = keyPrefix;
    }

    String key(String id) {
        return keyPrefix + id;
    }

    /**
     * The fields of an {@code object} or a {@code tile} of this class. A later property replaces an earlier one of its
     * name, even if it is unset.
     */
    Map<String, Object> of(String className, String use, List<TiledProperty> properties) {
        return of(className, use, properties, "");
    }

    /** The fields of a {@code map} or a {@code layer}, with a prefix before each name. */
    Map<String, Object> of(Node owner, String use, String prefix) {
        return of(owner.text("class"), use, TiledProperty.of(owner), prefix);
    }

    private Map<String, Object> of(String className, String use, List<TiledProperty> properties, String prefix) {
        if (properties.isEmpty() && className.isEmpty()) {
            return Map.of();
        }
        Map<String, TiledProperty> byName = new TreeMap<>();
        for (TiledProperty property : project.defaults(className, use)) {
            byName.put(property.name(), property);
        }
        for (TiledProperty property : properties) {
            byName.put(property.name(), property);
        }
        Map<String, Object> fields = new TreeMap<>();
        for (TiledProperty property : byName.values()) {
            field(property, prefix + property.name(), fields, 0);
        }
        return Collections.unmodifiableMap(fields);
    }

    /** Makes these properties known as fields, though no thing may have them. */
    void declare(List<TiledProperty> properties) {
        for (TiledProperty property : properties) {
            field(property, property.name(), new HashMap<>(), 0);
        }
    }

    private @Nullable Object field(TiledProperty property, String path, Map<String, Object> fields, int depth) {
        if (!path.contains(IN_LIST)) {
            map.know(path);
        }
        Object value = value(property, path, fields, depth);
        if (value != null) {
            fields.put(path, value);
        }
        return value;
    }

    private @Nullable Object value(TiledProperty property, String path, Map<String, Object> fields, int depth) {
        map.countValue(property.source());
        if (depth > MapLimit.NESTING.max()) {
            throw property.source().fault("the class " + Spelling.quote(property.customType()) + " holds itself");
        }
        if (property.type().equals("class")) {
            Map<String, Object> members = new TreeMap<>();
            for (TiledProperty member :
                    TiledProperty.overlay(project.defaults(property.customType(), "property"), property.parts())) {
                Object value = field(member, path + "." + member.name(), fields, depth + 1);
                if (value != null) {
                    members.put(member.name(), value);
                }
            }
            return members.isEmpty() ? null : Collections.unmodifiableMap(members);
        }
        if (property.type().equals("list")) {
            List<Object> items = new ArrayList<>();
            for (TiledProperty item : property.parts()) {
                Object value = value(item, path + IN_LIST, new HashMap<>(), depth + 1);
                if (value != null) {
                    items.add(value);
                }
            }
            return FieldValues.items(items);
        }
        Node choices = project.enumNamed(property.customType());
        return choices == null ? scalar(property) : choice(property, choices);
    }

    private @Nullable Object scalar(TiledProperty property) {
        Node source = property.source();
        String name = property.name();
        boolean blank = property.value().equals("");
        Object value = blank ? BigDecimal.ZERO : property.value();
        return switch (property.type()) {
            case "int", "float" -> FieldValues.scalar(source.decimal(name, value));
            case "bool" -> source.flag(name, value);
            case "object" -> {
                String id = Integer.toString(source.wholeOf(name, value));
                yield id.equals("0") ? null : map.reference(key(id), id, source);
            }
            case "" -> blank ? null : FieldValues.scalar(value);
            case "string", "color", "file" -> blank ? null : value.toString();
            default ->
                throw source.fault("the property " + Spelling.quote(name) + " has the unknown type "
                        + Spelling.quote(property.type()));
        };
    }

    /** An enum's value by the names that the editor shows, whether it is saved as a text or as a number. */
    private @Nullable Object choice(TiledProperty property, Node choices) {
        Object saved = scalar(property);
        List<?> names = choices.list("values");
        boolean flags = choices.flag("valuesAsFlags");
        List<Object> chosen = new ArrayList<>();
        if (saved instanceof BigDecimal) {
            int number =
                    property.source().wholeOf(property.name(), property.value().equals("") ? "0" : property.value());
            if (!flags) {
                return number >= 0 && number < names.size() ? FieldValues.scalar(names.get(number)) : saved;
            }
            for (int rest = number; rest != 0; rest &= rest - 1) {
                int bit = Integer.numberOfTrailingZeros(rest);
                if (bit >= names.size()) {
                    return saved;
                }
                chosen.add(FieldValues.scalar(names.get(bit)));
            }
        } else if (flags && saved instanceof String text) {
            Collections.addAll(chosen, text.split(",", -1));
        } else {
            return saved;
        }
        return FieldValues.items(chosen);
    }
}
