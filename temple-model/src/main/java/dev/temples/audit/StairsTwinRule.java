package dev.temples.audit;

import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.List;
import java.util.Optional;

/** Stairs land on stairs that lead back to them. */
final class StairsTwinRule {
    private StairsTwinRule() {}

    static void check(Temple temple, List<Finding> findings) {
        for (Room room : temple.rooms()) {
            Room landing =
                    room.type().isStairs() ? RoomGraph.landing(temple, room).orElse(null) : null;
            if (landing != null
                    && !(landing.type().isStairs() && landing.target().equals(Optional.of(room.position())))) {
                findings.add(new Finding(
                        Rule.STAIRS_TWIN,
                        "the way from " + room.label() + " lands in " + landing.label() + ", where no stairs lead back",
                        List.of(room.position(), landing.position())));
            }
        }
    }
}
