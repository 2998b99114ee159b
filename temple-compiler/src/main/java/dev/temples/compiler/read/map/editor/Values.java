package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.FieldValue;
import dev.temples.compiler.read.map.editor.value.Layer;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What both editors' values become. */
final class Values {
    private Values() {}

    /** A JSON text, number or flag. */
    static FieldValue scalar(Object value) {
        if (value instanceof BigDecimal number) {
            return new FieldValue.Numeric(number);
        }
        return value instanceof Boolean on ? new FieldValue.Flag(on) : new FieldValue.Text(value.toString());
    }

    /** A list, which is unset if it is empty. */
    static @Nullable FieldValue items(List<FieldValue> items) {
        return items.isEmpty() ? null : new FieldValue.Items(List.copyOf(items));
    }

    /** The {@link Layer#misfit} of a layer that scrolls at a speed of its own. */
    static Optional<String> parallax(boolean has) {
        return has ? Optional.of("has parallax") : Optional.empty();
    }

    /** The {@link TileKind#misfit} of a picture that is not of its grid's size. */
    static Optional<String> sizeMisfit(int width, int height, Layer layer) {
        return width == layer.tileWidth() && height == layer.tileHeight()
                ? Optional.empty()
                : Optional.of("is " + width + " by " + height + " pixels on a grid of " + layer.tileWidth() + " by "
                        + layer.tileHeight());
    }
}
