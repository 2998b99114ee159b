package dev.temples.audit;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.world.Place;
import dev.temples.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where each of a temple's places leads with every door open, by their numbers. */
final class RoomGraph {
    /** The entrance; -1 unless there is exactly one, and then nothing is reached. */
    final int entrance;

    /** For each place, the ends of its ways in their order, and then where its dungeon's restart leads. */
    final int[][] successors;

    private final World world;
    private final BreadthFirst reached;

    RoomGraph(Temple temple) {
        world = World.of(temple);
        successors = world.successors(way -> true);
        boolean restartsInDungeons =
                !temple.mechanics().dungeons().isEmpty() && !temple.mechanics().restartsInPlace();
        for (Place place : restartsInDungeons ? world.places() : List.<Place>of()) {
            temple.dungeonAt(place.position())
                    .flatMap(world::restartOf)
                    .ifPresent(landing -> successors[place.number()] = Graphs.with(
                            successors[place.number()], landing.place().number()));
        }
        entrance =
                temple.entrance().isPresent() ? number(temple.entrance().get().position()) : -1;
        reached = avoiding(null);
    }

    int number(Position room) {
        return world.number(room);
    }

    boolean reachesAny(List<Position> rooms) {
        for (Position room : rooms) {
            if (reached.has(number(room))) {
                return true;
            }
        }
        return false;
    }

    /** The walk from the entrance that enters no room of this type. An edge is a place in {@link #successors}. */
    BreadthFirst avoiding(@Nullable RoomType type) {
        BreadthFirst search = new BreadthFirst(successors.length);
        if (entrance >= 0) {
            search.start(entrance);
        }
        while (search.hasNext()) {
            int[] nexts = successors[search.next()];
            for (int i = 0; i < nexts.length; i++) {
                if (world.places().get(nexts[i]).room().type() != type) {
                    search.reach(nexts[i], i);
                }
            }
        }
        return search;
    }
}
