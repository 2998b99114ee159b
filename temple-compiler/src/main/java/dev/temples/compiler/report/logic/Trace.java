package dev.temples.compiler.report.logic;

import dev.temples.model.Lock;
import dev.temples.model.Temple;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Move;
import dev.temples.world.World;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The zones and links that a play uses. */
final class Trace {
    /** For each zone, the link by which the play first enters it. */
    final @Nullable ZoneLink[] entries;

    final Set<ZoneLink> links = new HashSet<>();
    final BitSet zones = new BitSet();

    /** The zone in which the last move is made. */
    int lastZone;

    /** The link that the last move opens or takes; null if it is on none. */
    @Nullable
    ZoneLink lastLink;

    Trace(Temple temple, ZoneLinks all, List<Move> moves) {
        entries = new ZoneLink[all.all.length];
        lastZone = all.start;
        if (!moves.isEmpty()) {
            zones.set(all.start);
        }
        for (Move move : moves) {
            int place = all.place(move.from());
            if (all.all[all.of(place)].isPassedThrough) {
                continue;
            }
            lastZone = all.of(place);
            lastLink = null;
            if (move instanceof Move.Go go) {
                lastLink = all.linkOf(
                        all.graph.waysFrom(place)[temple.exits(move.from()).indexOf(go.passage())]);
                enter(lastLink);
            } else {
                lastLink = GraphMoves.thing(temple, move)
                        .flatMap(World.of(temple)::lockOf)
                        .map(lock -> opened(all.all[lastZone], lock))
                        .orElse(null);
            }
            if (lastLink != null) {
                links.add(lastLink);
            }
        }
    }

    private void enter(@Nullable ZoneLink link) {
        if (link != null && !zones.get(link.to)) {
            zones.set(link.to);
            entries[link.to] = link;
        }
    }

    private static @Nullable ZoneLink opened(Zone zone, Lock lock) {
        for (ZoneLink link : zone.exits) {
            if (link.locks.contains(lock)) {
                return link;
            }
        }
        return null;
    }
}
