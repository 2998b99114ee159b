package dev.temples.compiler.read.map.editor.value;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The value of a field that is set. An unset field has none: LDtk's null, Tiled's empty text and object 0. Unset items
 * are left out of a list, and a list with no items is unset.
 */
public sealed interface FieldValue {
    /** A text, a colour, a file, or the name of an enum's value. */
    record Text(String text) implements FieldValue {}

    /** A number, without trailing zeros, so that equal numbers are equal. */
    record Numeric(BigDecimal number) implements FieldValue {
        /** Drops the zeros. */
        public Numeric {
            number = number.stripTrailingZeros();
        }
    }

    /** True or false. */
    record Flag(boolean on) implements FieldValue {}

    /**
     * The editor's reference to an object, which may have been deleted since.
     *
     * @param key the {@link MapObject#key} of the target
     * @param id the {@link MapObject#id} of the target, for messages
     */
    record Reference(String key, String id) implements FieldValue {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Reference that && key.equals(that.key) && id.equals(that.id);
        }

        @Override
        public int hashCode() {
            return key.hashCode();
        }
    }

    /** An LDtk array, a Tiled list, or the chosen flags of a Tiled enum. */
    record Items(List<FieldValue> items) implements FieldValue {}

    /** A Tiled class property, or an LDtk point or tile, by its members that are set. */
    record Members(Map<String, FieldValue> members) implements FieldValue {}
}
