package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.Spelling;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An XML element or a JSON object. Tiled's two formats give most things the same names, so one reader serves both.
 *
 * <p>A member is a String, a BigDecimal, a Boolean, a Node, a List of members, or an int[] of tile data or the
 * fault in that. JSON's null is left out. Each getter throws a {@link MapFault} if the member is of another kind.
 */
final class Node {
    /** The member that holds an element's text, or its packed {@code <tile>} children. */
    static final String CONTENT = "#content";

    private static final int MOST_DIGITS = 400;
    private static final int MOST_WITHOUT_INDEX = 32;
    private static final Object[] NONE = {};

    private final String tag;
    private final Location location;
    // A file may have two million nodes, so a small one holds no map: keys and values take turns in one array.
    private Object[] members = NONE;
    private int size;
    private @Nullable Map<String, Object> index;
    private List<Node> elements = List.of();

    /** A JSON object has the empty tag. */
    Node(String tag, Location location) {
        this.tag = tag;
        this.location = location;
    }

    void put(String key, Object value) {
        if (has(key)) {
            throw fault("this has the key " + Spelling.quote(key) + " twice");
        }
        if (size == members.length) {
            members = Arrays.copyOf(members, Math.max(4, 2 * size));
        }
        members[size++] = key;
        members[size++] = value;
        if (index != null) {
            index.put(key, value);
        } else if (size > 2 * MOST_WITHOUT_INDEX) {
            index = members();
        }
    }

    void add(Node element) {
        if (elements.isEmpty()) {
            elements = new ArrayList<>(2);
        }
        elements.add(element);
    }

    String tag() {
        return tag;
    }

    boolean isSmall() {
        return index == null;
    }

    boolean isXml() {
        return !tag.isEmpty();
    }

    Location location() {
        return location;
    }

    MapFault fault(String message) {
        return new MapFault(location, message);
    }

    /** A copy of its members, in the file's order. */
    Map<String, Object> members() {
        Map<String, Object> copy = new LinkedHashMap<>();
        for (int i = 0; i < size; i += 2) {
            copy.put((String) members[i], members[i + 1]);
        }
        return copy;
    }

    /** An element's children, in order. */
    List<Node> elements() {
        return elements;
    }

    boolean has(String key) {
        return get(key) != null;
    }

    @Nullable
    Object get(String key) {
        if (index != null) {
            return index.get(key);
        }
        for (int i = 0; i < size; i += 2) {
            if (key.equals(members[i])) {
                return members[i + 1];
            }
        }
        return null;
    }

    Object getOr(String key, Object absent) {
        Object value = get(key);
        return value == null ? absent : value;
    }

    /** This node, once it is known to have the members. */
    Node require(String... keys) {
        for (String key : keys) {
            if (!has(key)) {
                throw fault((isXml() ? "<" + tag + ">" : "this object") + " has no " + Spelling.quote(key));
            }
        }
        return this;
    }

    /** The one child element with this tag, or the object at this key. */
    @Nullable
    Node child(String key) {
        if (isXml()) {
            List<Node> found = all(key, key);
            if (found.size() > 1) {
                throw found.get(1).fault("<" + tag + "> has more than one <" + key + ">");
            }
            return found.isEmpty() ? null : found.get(0);
        }
        Object value = get(key);
        if (value == null || value instanceof Node) {
            return (Node) value;
        }
        throw mustBe(key, "an object");
    }

    /** The child elements with this tag, or the objects in the list at this key. */
    List<Node> all(String childTag, String key) {
        if (!isXml()) {
            return all(key);
        }
        List<Node> found = new ArrayList<>();
        for (Node element : elements) {
            if (element.tag.equals(childTag)) {
                found.add(element);
            }
        }
        return found;
    }

    /** The objects in the list at this key. */
    List<Node> all(String key) {
        List<Node> found = new ArrayList<>();
        for (Object item : list(key)) {
            if (!(item instanceof Node node)) {
                throw mustBe(key, "a list of objects");
            }
            found.add(node);
        }
        return found;
    }

    /** Empty if it is absent. */
    List<?> list(String key) {
        if (getOr(key, List.of()) instanceof List<?> list) {
            return list;
        }
        throw mustBe(key, "a list");
    }

    /** Empty if it is absent. */
    String text(String key) {
        if (getOr(key, "") instanceof String text) {
            return text;
        }
        throw mustBe(key, "a text");
    }

    /** False if it is absent. */
    boolean flag(String key) {
        return flag(key, getOr(key, false));
    }

    boolean flag(String key, Object value) {
        return switch (value.toString()) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw mustBe(key, "true or false");
        };
    }

    /** A value of this node as a number, which XML writes as text. */
    BigDecimal decimal(String key, Object value) {
        BigDecimal number;
        try {
            number = value instanceof BigDecimal given
                    ? given
                    : new BigDecimal(value.toString().strip());
        } catch (NumberFormatException e) {
            throw mustBe(key, "a number" + (value instanceof String text ? ", not " + Spelling.quote(text) : ""));
        }
        if (number.scale() > MOST_DIGITS || number.scale() < -MOST_DIGITS) {
            throw mustBe(key, "a number of a usual size");
        }
        return number;
    }

    /** A position, a size or a factor. */
    double number(String key, double absent) {
        Object value = get(key);
        return value == null ? absent : pixels(key, decimal(key, value).doubleValue());
    }

    /** The two numbers of a list such as {@code [x, y]}. */
    double[] pair(String key) {
        List<?> list = list(key);
        if (list.size() != 2) {
            throw mustBe(key, "a list of two numbers");
        }
        return new double[] {
            pixels(key, decimal(key, list.get(0)).doubleValue()),
            pixels(key, decimal(key, list.get(1)).doubleValue())
        };
    }

    /** A position or a size that follows from a member, once it is known to be within the limit. */
    double pixels(String key, double value) {
        if (Math.abs(value) > MapLimit.PIXELS.max()) {
            throw fault(MapLimit.PIXELS.refusal(Spelling.quote(key)));
        }
        return value;
    }

    int whole(String key, int absent) {
        Object value = get(key);
        return value == null ? absent : wholeOf(key, value);
    }

    int wholeOf(String key, Object value) {
        try {
            return decimal(key, value).intValueExact();
        } catch (ArithmeticException e) {
            throw mustBe(key, "a whole number that fits in 32 bits");
        }
    }

    /** A size that must be there. */
    int positive(String key) {
        int value = require(key).whole(key, 0);
        if (value <= 0) {
            throw mustBe(key, "more than 0");
        }
        return value;
    }

    MapFault mustBe(String key, String what) {
        return fault(Spelling.quote(key) + " must be " + what);
    }
}
