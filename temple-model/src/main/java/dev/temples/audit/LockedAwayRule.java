package dev.temples.audit;

import dev.temples.model.Room;
import dev.temples.moves.Hero;
import dev.temples.solve.Reach;
import java.util.ArrayList;
import java.util.List;

/** Some play can enter each room that is connected. */
final class LockedAwayRule {
    private LockedAwayRule() {}

    static void check(Routes routes, List<Finding> findings) {
        Reach reach = Reach.of(Hero.entering(routes.temple()));
        List<Room> lockedAway = new ArrayList<>();
        for (Room room : routes.temple().rooms()) {
            if (routes.reaches(room) && !reach.rooms().contains(room.position())) {
                lockedAway.add(room);
            }
        }
        if (!lockedAway.isEmpty()) {
            String cause = reach.barrierTo(lockedAway)
                    .map(passage -> "none gets past " + Narration.barrier(routes.temple(), passage))
                    .orElse("the run is won on the way there");
            findings.add(new Finding(
                    Rule.LOCKED_AWAY,
                    "no play can enter " + Words.list(lockedAway) + ": " + cause,
                    Words.positions(lockedAway)));
        }
    }
}
