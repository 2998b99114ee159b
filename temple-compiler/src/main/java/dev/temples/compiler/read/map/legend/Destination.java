package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Shape;
import java.util.Optional;

/** What a rule's {@code to} or {@code opens} says, or a dungeon's {@code restartAt}. */
public sealed interface Destination {
    /** The one object that fits. Its level is the warp's own if a field for that is unset. */
    record Choice(Selectors selectors, String text, boolean inOwnLevel) implements Destination {}

    /** An editor's reference to an object, or the name of one. */
    record Named(Object value) implements Destination {}

    /** A field that should say where is unset. */
    record Unset(String key) implements Destination {}

    /** A box, in tiles from a corner of a level. */
    record Place(Optional<String> level, double x, double y, double width, double height) implements Destination {
        private static final Shape AT = Shape.of("a place", "level", "x", "y", "width", "height");
        private static final Shape TO = Shape.of("a place to land", "level", "x", "y");

        /** It counts only if no fault was reported. */
        public static Place read(JsonValue json, boolean sized, Numbers numbers) {
            JsonObject place = json.object(sized ? AT : TO);
            return new Place(
                    place.get("level").name(),
                    numbers.read(place.require("x")).orElse(0.0),
                    numbers.read(place.require("y")).orElse(0.0),
                    sized ? numbers.size(place.get("width")).orElse(1.0) : 1,
                    sized ? numbers.size(place.get("height")).orElse(1.0) : 1);
        }
    }

    Shape CHOICE = Shape.of("the selectors of a target", "level", "layer", "class", "name", "id", "hasShapes", "where");

    /**
     * Reads a {@code to} whose fields are filled in.
     *
     * @param written the same with its fields
     */
    static Destination read(JsonValue to, JsonValue written, Numbers numbers) {
        for (JsonValue member : written.members()) {
            if (!member.key().equals("level")
                    && !Shape.isComment(member.key())
                    && lostAField(member, to.peek(member.key()))) {
                return new Unset(member.key());
            }
        }
        if (written.peek("x").isPresent() || written.peek("y").isPresent()) {
            return Place.read(to, false, numbers);
        }
        to.object(CHOICE);
        boolean inOwnLevel =
                written.peek("level").isPresent() && !to.peek("level").isPresent();
        if (Selectors.text(written).equals(Selectors.ANY)) {
            to.error(to.subject() + " needs \"x\" and \"y\", or selectors such as \"name\"");
        }
        return new Choice(new Selectors(to), Selectors.text(to), inOwnLevel);
    }

    /** Left out, a selector would fit more than was meant. */
    private static boolean lostAField(JsonValue written, JsonValue filled) {
        return !filled.isPresent()
                || (written.isObject()
                        && written.members().stream()
                                .anyMatch(member -> !filled.peek(member.key()).isPresent()));
    }
}
