package dev.temples.compiler.read.map.editor.value;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The value of a field that is set is one of these:
 *
 * <ul>
 *   <li>a String, for a text, a colour, a file, or the name of an enum's value
 *   <li>a BigDecimal without trailing zeros, so that equal numbers are equal
 *   <li>a Boolean
 *   <li>a {@link Reference}
 *   <li>a List, for an LDtk array, a Tiled list, or the chosen flags of a Tiled enum, without its unset items
 *   <li>a Map, for a Tiled class property, or an LDtk point or tile, by its members that are set
 * </ul>
 *
 * <p>An unset field has none: LDtk's null, Tiled's empty text and object 0, and a list with no items.
 */
public final class FieldValues {
    private static final int LONGEST_PLAIN_NUMBER = 40;

    /**
     * The editor's reference to an object, which may have been deleted since.
     *
     * @param key the {@link MapObject#key} of the target
     * @param id the {@link MapObject#id} of the target, for messages
     */
    public record Reference(String key, String id) {}

    private FieldValues() {}

    /** The value of a JSON text, number or flag. */
    public static Object scalar(Object json) {
        return json instanceof BigDecimal number
                ? number.stripTrailingZeros()
                : json instanceof Boolean ? json : json.toString();
    }

    /** A list, which is unset if it is empty. */
    public static @Nullable Object items(List<?> items) {
        return items.isEmpty() ? null : List.copyOf(items);
    }

    /** A field's or a rule's plain value as text, in which equal numbers are equal. */
    public static String text(Object value) {
        if (value instanceof BigDecimal number) {
            BigDecimal bare = number.stripTrailingZeros();
            return Math.abs((long) bare.scale()) > LONGEST_PLAIN_NUMBER ? bare.toString() : bare.toPlainString();
        }
        return value instanceof Reference reference ? reference.id() : value.toString();
    }
}
