package dev.temples.compiler.fix;

import dev.temples.compiler.fix.OwnKeyPlaces.Place;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Shape;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Moves keys into the {@code properties} of the objects that hold them, where they are the same properties as before. */
public final class KeyMover {
    private final JsonText file;
    private final Text text;
    private final Splicer splicer;

    private KeyMover(byte[] bytes) {
        file = new JsonText(bytes);
        text = file.text;
        splicer = file.splicer;
    }

    /** The file with these keys moved. A key that cannot be moved stays, and gets an error. */
    public static byte[] move(byte[] bytes, List<Place> places) {
        KeyMover mover = new KeyMover(bytes);
        for (Map.Entry<Integer, Place> object : mover.lastFirst(places).entrySet()) {
            for (JsonValue member : object.getValue().members()) {
                mover.move(object.getKey(), object.getValue().object().peek(Shape.PROPERTIES), member);
            }
        }
        return mover.file.bytes();
    }

    /** By their opening brackets. An edit in one object shifts no object that opens before it. */
    private SortedMap<Integer, Place> lastFirst(List<Place> places) {
        SortedMap<Integer, Place> byStart = new TreeMap<>(Comparator.reverseOrder());
        Map<Integer, Container> scanned = new HashMap<>();
        int root = file.root().open;
        for (Place place : places) {
            int start = root;
            for (String step : place.object().path()) {
                Container holder = scanned.computeIfAbsent(start, open -> new Container(text, open));
                start = holder.find(step)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "the file has no place " + place.object().path()))
                        .value();
            }
            byStart.put(start, place);
        }
        return byStart;
    }

    private void move(int open, JsonValue properties, JsonValue member) {
        String key = member.key();
        JsonValue twin = properties.peek(key);
        if (properties.isPresent() && !properties.isObject()) {
            properties.error("\"properties\" must be an object in { }");
        } else if (twin.isPresent() && !Objects.equals(twin.data(), member.data())) {
            member.keyError(JsonTree.quote(key) + " is also under \"properties\", on line "
                    + twin.keyLocation().line() + ", with another value; rename one of them");
        } else if (twin.isPresent()) {
            remove(open, key);
        } else {
            transfer(open, key);
        }
    }

    private void transfer(int open, String key) {
        // What is null counts as left out, but would now be there twice.
        if (entry(open, Shape.PROPERTIES)
                .filter(entry -> text.at(entry.value()) == 'n')
                .isPresent()) {
            remove(open, Shape.PROPERTIES);
        }
        entry(open, Shape.PROPERTIES).ifPresent(properties -> remove(properties.value(), key));

        Container object = new Container(text, open);
        EntrySpan member = object.find(key).orElseThrow();
        Clipping clipping;
        if (object.find(Shape.PROPERTIES).isPresent()) {
            clipping = splicer.cut(object, member);
        } else {
            int next = text.nextToken(member.afterComma());
            boolean ownsItsLine = text.startsLine(member.start()) && text.startsLine(next);
            String empty = ownsItsLine ? splicer.opened("{}", text.indent(member.start())) : "{}";
            clipping = splicer.lift(member, JsonTree.quote(Shape.PROPERTIES) + ": " + empty);
        }
        splicer.append(
                new Container(text, entry(open, Shape.PROPERTIES).orElseThrow().value()), clipping);
    }

    private Optional<EntrySpan> entry(int open, String key) {
        return new Container(text, open).find(key);
    }

    private void remove(int open, String key) {
        Container object = new Container(text, open);
        object.find(key).ifPresent(entry -> splicer.remove(object, entry));
    }
}
