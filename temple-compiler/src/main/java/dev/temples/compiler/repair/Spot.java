package dev.temples.compiler.repair;

import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Thing;
import java.util.Optional;

/**
 * A place of the author's temple, or of one that earlier tweaks have changed.
 *
 * @param thing what is meant there, if not the place itself
 * @param beside a way out of it that matters, near which to put whatever is added
 */
public record Spot(SourcedTemple source, Position place, Optional<Thing> thing, Optional<Passage> beside) {
    public Room room() {
        return source.temple().room(place);
    }

    /** Its cell in the source file. Rooms move when a dungeon is dressed again, but their cells stay. */
    public Position cell() {
        return source.origin(place).cell();
    }

    /** This room on the map of the author's temple. */
    public Optional<Position> in(SourcedTemple original) {
        Position found = null;
        for (Room other : original.temple().rooms()) {
            RoomOrigin from = original.origin(other.position());
            if (from.cell().equals(cell())
                    && (found == null || from.role().equals(source.origin(place).role()))) {
                found = other.position();
            }
        }
        return Optional.ofNullable(found);
    }
}
