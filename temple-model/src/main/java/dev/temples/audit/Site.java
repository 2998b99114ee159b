package dev.temples.audit;

import dev.temples.explain.Labels;
import dev.temples.explain.Sources;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room, a thing or a way that a rule looks at.
 *
 * @param rooms the room, or the places from which the thing or the way is met
 */
record Site(
        List<Position> rooms,
        @Nullable Thing thing,
        @Nullable Passage way) {
    static Site of(Thing thing, Sources sources) {
        return new Site(sources.approaches(thing), thing, null);
    }

    /** The cell or tile in which the names of items are read. */
    Position where() {
        return thing == null ? rooms.get(0) : thing.tile();
    }

    String label(Temple temple) {
        return thing != null
                ? Labels.thing(temple, thing)
                : way != null ? Labels.passage(temple, way) : Labels.room(temple, where());
    }
}
