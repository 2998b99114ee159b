package dev.temples.play;

import dev.temples.model.Room;
import dev.temples.moves.Hero;
import java.util.List;
import java.util.Optional;

/** Where a run's fights come from: the rooms alone, or a quest board. */
interface Fights {
    /** Each fight room is one fight. */
    Fights OF_ROOMS = room -> room.type().isFight()
            ? new Encounter(Encounter.Kind.TEMPLATE, Optional.empty(), room.chore())
            : Encounter.of(Encounter.Kind.NONE);

    /** What waits in the room, whatever the hero has beaten in this run. */
    Encounter in(Room room);

    /** Hears of a win. */
    default void won(Encounter encounter) {}

    /** Hears that the hero has arrived somewhere, adds what that sets off, and gives the save that remembers it. */
    default Save arrived(Hero hero, Save save, List<Event> events) {
        return save;
    }
}
