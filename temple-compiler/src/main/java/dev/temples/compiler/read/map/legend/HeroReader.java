package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.Shape;
import dev.temples.model.Gait;
import java.util.Optional;

/** Reads the {@code hero} of a legend. */
public final class HeroReader {
    /** In pixels. A smaller body could pass a line between two of its positions. */
    public static final int LEAST = 2;

    private static final int MOST = 1024;

    private static final Keywords<Gait> STEPS = Keywords.word("tile", Gait.TILE).and("diagonal", Gait.DIAGONAL);
    private static final Shape BODY = Shape.closed("the hero", "width", "height", "radius");

    private HeroReader() {}

    /** Empty if the key is left out. A value with a fault is reported, and stands for a hero who steps. */
    public static Optional<Gait> read(JsonValue hero) {
        if (!hero.isPresent()) {
            return Optional.empty();
        } else if (hero.isText() && !hero.data().equals(LegendRule.UNFILLED)) {
            return Optional.of(hero.keyword(STEPS).orElse(Gait.TILE));
        } else if (hero.isObject()) {
            hero.object(BODY);
            boolean round = hero.peek("radius").isPresent();
            if (hero.peek("width").isPresent() != round && hero.peek("height").isPresent() != round) {
                double width = round ? length(hero.peek("radius"), 2) : length(hero.peek("width"), 1);
                double height = round ? width : length(hero.peek("height"), 1);
                return Optional.of(new Gait(round ? Gait.Kind.DISC : Gait.Kind.BOX, width, height));
            }
        }
        hero.error("\"hero\" " + (hero.isText() ? "is still to be filled in: it " : "")
                + "must be \"tile\", \"diagonal\", a box such as {\"width\": 12, \"height\": 8}, or a disc"
                + " such as {\"radius\": 6}");
        return Optional.of(Gait.TILE);
    }

    private static double length(JsonValue value, int times) {
        double length = value.data() instanceof Number number ? times * number.doubleValue() : 0;
        if (length >= LEAST && length <= MOST) {
            return length;
        }
        value.error(value.subject() + " must be a number of pixels from " + LEAST / times + " to " + MOST / times);
        return LEAST;
    }
}
