package dev.temples.audit;

import dev.temples.internal.BreadthFirst;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A temple's rooms, numbered in its order, and where each leads with every door open. */
final class RoomGraph {
    final Temple temple;
    /** For each room, its {@link Temple#exits}. */
    final List<List<Passage>> exits = new ArrayList<>();
    /** For each room, the ends of its exits, in their order. */
    final int[][] successors;
    /** The entrance; -1 unless there is exactly one, and then nothing is reached. */
    final int entrance;

    private final BreadthFirst reached;
    private @Nullable BreadthFirst beforeBoss;

    RoomGraph(Temple temple) {
        this.temple = temple;
        List<Room> rooms = temple.rooms();
        successors = new int[rooms.size()][];
        for (int room = 0; room < successors.length; room++) {
            List<Passage> own = temple.exits(rooms.get(room).position());
            exits.add(own);
            successors[room] = new int[own.size()];
            for (int i = 0; i < own.size(); i++) {
                successors[room][i] = number(own.get(i).to());
            }
        }
        entrance =
                temple.entrance().isPresent() ? number(temple.entrance().get().position()) : -1;
        reached = avoiding(null);
    }

    /** The room in which a link lands. */
    static Optional<Room> landing(Temple temple, Room link) {
        return link.target().isPresent() ? temple.roomAt(link.target().get()) : Optional.empty();
    }

    int number(Position room) {
        return World.of(temple).number(room);
    }

    boolean reaches(Position room) {
        return reached.has(number(room));
    }

    boolean reachesWithoutBoss(Room room) {
        return beforeBoss().has(number(room.position()));
    }

    /** The last passage of one shortest way to this room that passes no boss room. */
    Optional<Passage> arrivalWithoutBoss(Room room) {
        int number = number(room.position());
        int from = beforeBoss().parent(number);
        return from == BreadthFirst.NONE
                ? Optional.empty()
                : Optional.of(exits.get(from).get(beforeBoss().edge(number)));
    }

    boolean isInOrBehindBoss(Room room) {
        return room.type() == RoomType.BOSS || (reaches(room.position()) && !reachesWithoutBoss(room));
    }

    private BreadthFirst beforeBoss() {
        if (beforeBoss == null) {
            beforeBoss = avoiding(RoomType.BOSS);
        }
        return beforeBoss;
    }

    /** The walk from the entrance that enters no room of this type. */
    BreadthFirst avoiding(@Nullable RoomType type) {
        BreadthFirst search = new BreadthFirst(successors.length);
        if (entrance >= 0) {
            search.start(entrance);
        }
        while (search.hasNext()) {
            int[] nexts = successors[search.next()];
            for (int i = 0; i < nexts.length; i++) {
                if (temple.rooms().get(nexts[i]).type() != type) {
                    search.reach(nexts[i], i);
                }
            }
        }
        return search;
    }
}
