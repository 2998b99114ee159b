package dev.temples.compiler.repair;

import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Position;
import dev.temples.model.Room;

/** A room with its place in the source file. Rooms move when a dungeon is dressed again, but their cells stay. */
record Spot(Room room, RoomOrigin origin) {
    static Spot of(SourcedTemple source, Position room) {
        return new Spot(source.temple().room(room), source.origin(room));
    }

    Position cell() {
        return origin.cell();
    }
}
