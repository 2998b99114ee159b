package dev.temples.audit;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Wording;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Room;
import dev.temples.model.RoomMechanics;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.List;

/** No lock that takes a key stands between rooms that plain doors join anyway. */
final class PointlessLockRule {
    private PointlessLockRule() {}

    static void check(RoomGraph graph, List<Finding> findings) {
        Temple temple = graph.temple;
        if (temple.locks().isEmpty()) {
            return;
        }
        int[] zones = plainZones(graph);
        for (Lock lock : temple.locks()) {
            if (!lock.isCrackedWall()
                    && !lock.isShortcut()
                    && zones[graph.number(lock.near())] == zones[graph.number(lock.far())]) {
                String key = lock.opener().equals(Item.SMALL_KEY)
                        ? "a key"
                        : Wording.withArticle(lock.opener().title());
                findings.add(new Finding(
                        Rule.POINTLESS_LOCK,
                        "the lock between " + temple.room(lock.near()).label() + " and "
                                + temple.room(lock.far()).label() + " eats " + key
                                + ", though plain doors join them anyway",
                        List.of(lock.near(), lock.far())));
            }
        }
    }

    /** For each room, the first of the rooms that plain doors join it to. */
    private static int[] plainZones(RoomGraph graph) {
        int[] zones = new int[graph.successors.length];
        BreadthFirst search = new BreadthFirst(zones.length);
        for (int first = 0; first < zones.length; first++) {
            search.start(first);
            while (search.hasNext()) {
                int room = search.next();
                zones[room] = first;
                for (int next : graph.successors[room]) {
                    if (!search.has(next) && hasPlainDoor(graph, room, next) && hasPlainDoor(graph, next, room)) {
                        search.reach(next);
                    }
                }
            }
        }
        return zones;
    }

    private static boolean hasPlainDoor(RoomGraph graph, int from, int to) {
        for (int i = 0; i < graph.successors[from].length; i++) {
            if (graph.successors[from][i] == to
                    && isPlain(
                            graph.exits.get(from).get(i), graph.temple.rooms().get(to))) {
                return true;
            }
        }
        return false;
    }

    /** A lock can be worth its key if the way round sets a switch or ends the run. */
    private static boolean isPlain(Passage door, Room beyond) {
        RoomMechanics own = beyond.mechanics();
        return door.kind() == Passage.Kind.DOOR
                && door.isFree()
                && beyond.type() != RoomType.GOAL
                && own.onEnter().isEmpty()
                && (!own.automatic() || own.onTake().isEmpty());
    }
}
