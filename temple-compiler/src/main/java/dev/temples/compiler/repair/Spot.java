package dev.temples.compiler.repair;

import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Position;
import dev.temples.model.Room;
import java.util.Optional;

/** A room with its place in the source file. Rooms move when a dungeon is dressed again, but their cells stay. */
public record Spot(Room room, RoomOrigin origin) {
    static Spot of(SourcedTemple source, Position room) {
        return new Spot(source.temple().room(room), source.origin(room));
    }

    /** This room on the map of the author's temple. A later tweak saw a temple that was dressed again. */
    public Optional<Position> in(SourcedTemple original) {
        Position found = null;
        for (Room other : original.temple().rooms()) {
            RoomOrigin from = original.origin(other.position());
            if (from.cell().equals(cell()) && (found == null || from.role().equals(origin.role()))) {
                found = other.position();
            }
        }
        return Optional.ofNullable(found);
    }

    public Position cell() {
        return origin.cell();
    }
}
