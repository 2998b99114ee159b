package dev.temples.benchmarks;

import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The baseline: a memoised search over sets of opened doors. It takes all loot in reach and counts reaching a pit as
 * safe, so it is right only where the hero can walk back until the last drop, and for at most 64 small locks.
 */
final class OpenedSetSearch {
    private final int entrance;
    private final int[][] neighbours;
    private final long[][] locks;
    private final int[] keys;
    private final boolean[] isGoal;

    OpenedSetSearch(Temple temple) {
        List<Position> cells = temple.rooms().stream().map(Room::position).toList();
        entrance = cells.indexOf(temple.entrance().orElseThrow().position());
        neighbours = new int[cells.size()][];
        locks = new long[cells.size()][];
        keys = new int[cells.size()];
        isGoal = new boolean[cells.size()];
        for (int i = 0; i < cells.size(); i++) {
            List<Passage> exits = temple.exits(cells.get(i));
            neighbours[i] =
                    exits.stream().mapToInt(exit -> cells.indexOf(exit.to())).toArray();
            locks[i] = exits.stream()
                    .mapToLong(
                            exit -> exit.lock().map(lock -> 1L << lock.index()).orElse(0L))
                    .toArray();
            keys[i] = temple.rooms().get(i).loot().count(Item.SMALL_KEY);
            isGoal[i] = temple.rooms().get(i).type() == RoomType.PIT;
        }
    }

    boolean isSafe() {
        Set<Long> seen = new HashSet<>(List.of(0L));
        Deque<Long> pending = new ArrayDeque<>(seen);
        int[] queue = new int[keys.length];
        int[] stamps = new int[keys.length];
        for (int stamp = 1; !pending.isEmpty(); stamp++) {
            long opened = pending.pop();
            long shut = 0;
            int inHand = -Long.bitCount(opened);
            boolean atGoal = false;
            queue[0] = entrance;
            stamps[entrance] = stamp;
            for (int next = 0, size = 1; next < size; next++) {
                int room = queue[next];
                inHand += keys[room];
                atGoal |= isGoal[room];
                for (int i = 0; i < neighbours[room].length; i++) {
                    shut |= locks[room][i] & ~opened;
                    if ((locks[room][i] & ~opened) == 0 && stamps[neighbours[room][i]] != stamp) {
                        stamps[neighbours[room][i]] = stamp;
                        queue[size++] = neighbours[room][i];
                    }
                }
            }
            if (!atGoal && (inHand == 0 || shut == 0)) {
                return false;
            }
            for (; !atGoal && shut != 0; shut &= shut - 1) {
                long more = opened | Long.lowestOneBit(shut);
                if (seen.add(more)) {
                    pending.push(more);
                }
            }
        }
        return true;
    }
}
