package dev.temples.compiler.report.draw;

import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.HashMap;
import java.util.Map;

/**
 * Numbers what can be selected in the page, so that no user's text becomes an identifier: the places, and then the things
 * that have a name of their own. Any other thing is selected with its place.
 */
public final class Spots {
    private final Atlas atlas;
    private final Map<String, Integer> byId = new HashMap<>();
    private final Map<Position, Integer> byPosition = new HashMap<>();

    /** The spots of this temple. */
    public Spots(Temple temple, Atlas atlas) {
        this.atlas = atlas;
        for (Thing thing : temple.things()) {
            int number = temple.rooms().size() + byId.size();
            byId.put(thing.id(), number);
            byPosition.putIfAbsent(thing.tile(), number);
        }
    }

    /** The spot of a thing. */
    public int of(Thing thing) {
        return byId.containsKey(thing.id()) ? byId.get(thing.id()) : atlas.placeAt(thing.tile());
    }

    /** The thing at a position, else its place; -1 for neither. */
    public int at(Position position) {
        return byPosition.getOrDefault(position, atlas.placeAt(position));
    }
}
