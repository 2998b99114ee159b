package dev.temples.world;

import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Thing;
import java.util.List;

/**
 * Where the hero can stand: a layout's room, or a map's area.
 *
 * @param number its place in {@link World#places}, and in the logic graph
 * @param room what a game sees of it
 * @param ways the ways out of it
 * @param things what is used or unlocked from it, or wins in it
 * @param arrival the automatic things that act on every entry, by whatever way, in order. Only {@link World} fills these lists.
 */
public record Place(int number, Room room, List<Passage> ways, List<Thing> things, List<Thing> arrival) {
    /** Its cell, or the tile that names it. */
    public Position position() {
        return room.position();
    }

    /** What it is known by after an edit. Places that their author did not tell apart share one. */
    public String id() {
        return room.id().or(room::name).or(room::token).orElse(room.type().keyword());
    }
}
