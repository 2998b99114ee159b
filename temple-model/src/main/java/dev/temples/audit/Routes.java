package dev.temples.audit;

import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where the entrance leads with every door open. Without exactly one entrance it leads nowhere. */
final class Routes {
    private final Temple temple;
    private final @Nullable Position entrance;
    private final Map<Position, Optional<Passage>> arrivals;
    private final Map<Position, Optional<Passage>> beforeBoss;

    Routes(Temple temple) {
        this.temple = temple;
        Optional<Room> start = temple.entrance();
        entrance = start.isPresent() ? start.get().position() : null;
        arrivals = walk(null, null);
        beforeBoss = walk(RoomType.BOSS, null);
    }

    /** The room in which a link lands. */
    static Optional<Room> landing(Temple temple, Room link) {
        return link.target().isPresent() ? temple.roomAt(link.target().get()) : Optional.empty();
    }

    Temple temple() {
        return temple;
    }

    boolean reaches(Room room) {
        return arrivals.containsKey(room.position());
    }

    boolean reachesWithoutBoss(Room room) {
        return beforeBoss.containsKey(room.position());
    }

    /** The last passage of one shortest way to this room that passes no boss room. */
    Optional<Passage> arrivalWithoutBoss(Room room) {
        return beforeBoss.getOrDefault(room.position(), Optional.empty());
    }

    boolean isInOrBehindBoss(Room room) {
        return room.type() == RoomType.BOSS || (reaches(room) && !reachesWithoutBoss(room));
    }

    Set<Position> reachedAvoiding(RoomType type) {
        return walk(type, null).keySet();
    }

    boolean reachesBossWithout(Lock lock) {
        return bossAmong(walk(null, lock).keySet()) != null;
    }

    /** The passages of one shortest way to a boss, from the entrance on; empty if there is none. */
    List<Passage> wayToBoss() {
        List<Passage> way = new ArrayList<>();
        Position boss = bossAmong(arrivals.keySet());
        Optional<Passage> step = boss == null ? Optional.empty() : arrivalAt(boss);
        while (step.isPresent()) {
            way.add(step.get());
            step = arrivalAt(step.get().from());
        }
        Collections.reverse(way);
        return way;
    }

    private Optional<Passage> arrivalAt(Position room) {
        return arrivals.getOrDefault(room, Optional.empty());
    }

    private @Nullable Position bossAmong(Set<Position> rooms) {
        for (Room boss : temple.rooms(RoomType.BOSS)) {
            if (rooms.contains(boss.position())) {
                return boss.position();
            }
        }
        return null;
    }

    private Map<Position, Optional<Passage>> walk(@Nullable RoomType avoidedType, @Nullable Lock avoidedLock) {
        Map<Position, Optional<Passage>> reached = new HashMap<>();
        Deque<Position> queue = new ArrayDeque<>();
        if (entrance != null) {
            reached.put(entrance, Optional.empty());
            queue.add(entrance);
        }
        while (!queue.isEmpty()) {
            for (Passage passage : temple.exits(queue.remove())) {
                if (!reached.containsKey(passage.to())
                        && temple.room(passage.to()).type() != avoidedType
                        && !(passage.lock().isPresent() && passage.lock().get().equals(avoidedLock))) {
                    reached.put(passage.to(), Optional.of(passage));
                    queue.add(passage.to());
                }
            }
        }
        return reached;
    }
}
