package dev.temples.compiler.report.logic;

import dev.temples.model.Lock;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The zones and links that a play uses. */
final class Trace {
    /** Each zone of the play, with the link by which it is first entered; the start has none. */
    final Map<Zone, @Nullable ZoneLink> entries = new HashMap<>();

    final Set<ZoneLink> links = new HashSet<>();

    /** The zone in which the last move is made. */
    Zone lastZone;

    /** The link that the last move opens or takes; null if it is on none. */
    @Nullable
    ZoneLink lastLink;

    Trace(ZoneLinks zones, List<Move> moves) {
        lastZone = zones.start;
        for (Move move : moves) {
            entries.put(zones.start, null);
            if (zones.at(move.from()).isPassedThrough) {
                continue;
            }
            lastZone = zones.at(move.from());
            lastLink = move instanceof Move.Go go ? zones.linkOf(go.passage()) : openedBy(move, zones);
            if (lastLink != null) {
                links.add(lastLink);
                if (move instanceof Move.Go && !enters(lastLink.to)) {
                    entries.put(lastLink.to, lastLink);
                }
            }
        }
    }

    boolean enters(Zone zone) {
        return entries.containsKey(zone);
    }

    private @Nullable ZoneLink openedBy(Move move, ZoneLinks zones) {
        Optional<Thing> thing = GraphMoves.thing(zones.temple, move);
        Optional<Lock> lock = thing.isPresent() ? zones.world.lockOf(thing.get()) : Optional.empty();
        for (ZoneLink link : lastZone.exits) {
            if (lock.isPresent() && link.locks.contains(lock.get())) {
                return link;
            }
        }
        return null;
    }
}
