package dev.temples.compiler.repair;

import dev.temples.model.Connection;
import dev.temples.model.Passage;
import dev.temples.model.Temple;
import java.util.List;

/**
 * A passage with its place in the source file.
 *
 * @param connection its place in a layout's list of passages; -1 if it is a door or a link
 */
public record Exit(Passage passage, Spot from, Spot to, int connection) {
    static Exit of(Loss loss, Passage way) {
        return new Exit(way, loss.spot(way.from()), loss.spot(way.to()), connection(loss.temple, way));
    }

    /** A room's exits end with one for each connection that leaves it, in the file's order. */
    private static int connection(Temple temple, Passage way) {
        List<Passage> exits = temple.exits(way.from());
        int later = exits.size() - 1 - exits.indexOf(way);
        List<Connection> connections = temple.mechanics().connections();
        for (int i = connections.size() - 1; i >= 0 && way.kind() == Passage.Kind.PASSAGE; i--) {
            Connection connection = connections.get(i);
            later -= connection.from().equals(way.from()) ? 1 : 0;
            later -= connection.bothWays() && connection.to().equals(way.from()) ? 1 : 0;
            if (later < 0) {
                return i;
            }
        }
        return -1;
    }
}
