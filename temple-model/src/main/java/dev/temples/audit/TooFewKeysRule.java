package dev.temples.audit;

import dev.temples.internal.Dominators;
import dev.temples.internal.Graphs;
import dev.temples.internal.Wording;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** There is a small key for each lock that has no way round it on the way to the boss. */
final class TooFewKeysRule {
    private TooFewKeysRule() {}

    static void check(RoomGraph graph, List<Finding> findings) {
        Temple temple = graph.temple;
        int keys = Supply.certain(temple, Item.SMALL_KEY);
        int smallLocks = 0;
        for (Lock lock : temple.locks()) {
            smallLocks += isSmall(lock) ? 1 : 0;
        }
        if (graph.entrance < 0 || keys >= smallLocks) {
            return;
        }
        int rooms = temple.rooms().size();
        int boss = rooms + temple.locks().size();
        Dominators dominators = new Dominators(withLocksAsNodes(graph, boss), graph.entrance);
        List<Position> unavoidable = new ArrayList<>();
        for (int node = dominators.parent(boss); node != Dominators.NONE; node = dominators.parent(node)) {
            Lock lock = node < rooms ? null : temple.locks().get(node - rooms);
            if (lock != null && isSmall(lock)) {
                unavoidable.add(lock.near());
            }
        }
        Collections.reverse(unavoidable);
        if (keys < unavoidable.size()) {
            findings.add(new Finding(
                    Rule.TOO_FEW_KEYS,
                    "every way to the boss passes " + Wording.count(unavoidable.size(), "small lock")
                            + ", but the temple has " + Wording.countOrNo(keys, "small key"),
                    unavoidable));
        }
    }

    private static boolean isSmall(Lock lock) {
        return lock.cost().equals(Optional.of(Item.SMALL_KEY));
    }

    /** The rooms, then a node in the middle of each lock's passages, then one that every boss room leads to. */
    private static int[][] withLocksAsNodes(RoomGraph graph, int boss) {
        List<Room> rooms = graph.temple.rooms();
        int[][] successors = new int[boss + 1][];
        Arrays.fill(successors, new int[0]);
        for (int room = 0; room < rooms.size(); room++) {
            List<Passage> exits = graph.exits.get(room);
            int[] nexts = graph.successors[room].clone();
            for (int i = 0; i < nexts.length; i++) {
                if (exits.get(i).lock().isPresent()) {
                    int lock = rooms.size() + exits.get(i).lock().get().index();
                    successors[lock] = Graphs.with(successors[lock], nexts[i]);
                    nexts[i] = lock;
                }
            }
            successors[room] = rooms.get(room).type() == RoomType.BOSS ? new int[] {boss} : nexts;
        }
        return successors;
    }
}
