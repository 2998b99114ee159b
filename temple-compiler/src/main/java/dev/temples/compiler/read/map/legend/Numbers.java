package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.read.map.editor.MapLimit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a legend's positions and sizes, which may be texts that hold numbers. */
public enum Numbers {
    /** A text that names a field counts as 1. */
    AS_WRITTEN,
    FILLED;

    Optional<Double> read(JsonValue value) {
        if (!value.isPresent()) {
            return Optional.empty();
        }
        if (this == AS_WRITTEN && value.isText() && !FieldFiller.fieldsIn(value).isEmpty()) {
            return Optional.of(1.0);
        }
        double number;
        try {
            number = new BigDecimal(value.data().toString().strip()).doubleValue();
        } catch (NumberFormatException e) {
            value.error(value.subject()
                    + (value.data().equals(LegendRule.UNFILLED)
                            ? " is still to be filled in"
                            : " must be a number, not " + FieldFiller.jsonText(value)));
            return Optional.empty();
        }
        if (Math.abs(number) > MapLimit.PIXELS.max()) {
            value.error(MapLimit.PIXELS.refusal(value.subject()));
            return Optional.empty();
        }
        return Optional.of(number);
    }

    Optional<Double> size(JsonValue value) {
        Optional<Double> number = read(value);
        if (number.isPresent() && number.get() <= 0) {
            value.error(value.subject() + " must be more than 0");
        }
        return number;
    }

    /** A list of two; empty if there is none. */
    public List<Double> pair(JsonValue list, boolean ofSizes) {
        if (list.isPresent() && (!list.isList() || list.listWithGaps().size() != 2)) {
            list.error(
                    list.subject() + " must be two numbers of pixels, as " + (ofSizes ? "[width, height]" : "[x, y]"));
            return List.of();
        }
        List<Double> pair = new ArrayList<>();
        for (JsonValue entry : list.list()) {
            (ofSizes ? size(entry) : read(entry)).ifPresent(pair::add);
        }
        return pair.size() == 2 ? pair : List.of();
    }
}
