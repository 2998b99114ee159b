package dev.temples.audit;

import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** No small lock stands between rooms that plain doors join anyway. */
final class PointlessLockRule {
    private PointlessLockRule() {}

    static void check(Temple temple, List<Finding> findings) {
        Map<Position, Position> zones = plainZones(temple);
        for (Lock lock : temple.locks()) {
            if (!lock.isCrackedWall() && Objects.equals(zones.get(lock.near()), zones.get(lock.far()))) {
                findings.add(new Finding(
                        Rule.POINTLESS_LOCK,
                        "the lock between " + temple.room(lock.near()).label() + " and "
                                + temple.room(lock.far()).label() + " eats a key, though plain doors join them anyway",
                        List.of(lock.near(), lock.far())));
            }
        }
    }

    /** For each room, the first of the rooms that plain doors join it to. */
    private static Map<Position, Position> plainZones(Temple temple) {
        Map<Position, Position> zones = new HashMap<>();
        Deque<Position> queue = new ArrayDeque<>();
        for (Room first : temple.rooms()) {
            if (zones.putIfAbsent(first.position(), first.position()) == null) {
                queue.add(first.position());
            }
            while (!queue.isEmpty()) {
                for (Passage door : temple.exits(queue.remove())) {
                    if (!zones.containsKey(door.to())
                            && hasFreeDoor(temple, door.from(), door.to())
                            && hasFreeDoor(temple, door.to(), door.from())) {
                        zones.put(door.to(), first.position());
                        queue.add(door.to());
                    }
                }
            }
        }
        return zones;
    }

    private static boolean hasFreeDoor(Temple temple, Position from, Position to) {
        for (Passage passage : temple.exits(from)) {
            if (passage.kind() == Passage.Kind.DOOR && passage.to().equals(to)) {
                return passage.isFree();
            }
        }
        return false;
    }
}
