package dev.temples.compiler.classic.dress;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.KeyDrop;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.model.Position;
import dev.temples.solve.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A dungeon's own verdict, by trying every move from every state. It shares no code with dressing or the solver. */
final class DungeonPlay {
    /** The lock is a bit of {@link State#opened}, or 0. */
    private record Exit(int to, long lock, boolean needsBossKey) {}

    private record State(int cell, long taken, long opened) {}

    private final List<Cell> cells;
    private final Map<Position, Integer> indexes = new HashMap<>();
    private final List<List<Exit>> exits = new ArrayList<>();
    private final List<List<Long>> pickups = new ArrayList<>();
    private final Map<Object, Long> locks = new HashMap<>();
    private long smallKeys;
    private long bossKeys;

    DungeonPlay(CellDungeon dungeon) {
        cells = dungeon.cells();
        cells.forEach(cell -> indexes.put(cell.position(), indexes.size()));
        for (Cell cell : cells) {
            exits.add(exitsOf(cell));
            List<Long> bits = new ArrayList<>();
            for (int i = 0; i < smallKeys(cell) + bossKeys(cell); i++) {
                long bit = 1L << Long.bitCount(smallKeys | bossKeys);
                smallKeys |= i < smallKeys(cell) ? bit : 0;
                bossKeys |= i < smallKeys(cell) ? 0 : bit;
                bits.add(bit);
            }
            pickups.add(bits);
        }
    }

    static int smallKeys(Cell cell) {
        return Collections.frequency(cell.chests(), Chest.SMALL_KEY)
                + (cell.is(CellFlag.POT_KEY) ? 1 : 0)
                + (cell.keyDrop().orElse(null) == KeyDrop.SMALL ? 1 : 0);
    }

    static int bossKeys(Cell cell) {
        return Collections.frequency(cell.chests(), Chest.BIG_KEY)
                + (cell.keyDrop().orElse(null) == KeyDrop.BIG ? 1 : 0);
    }

    /** The small locks, but for those on a way to or from a boss. */
    int smallLocks() {
        return locks.size();
    }

    private List<Exit> exitsOf(Cell cell) {
        List<Exit> found = new ArrayList<>();
        Position here = cell.position();
        cell.sides().forEach((direction, side) -> {
            Position there = here.step(direction);
            found.add(exit(cell, there, side == CellSide.SMALL_KEY, side == CellSide.BIG_KEY, Set.of(here, there)));
        });
        for (Link link : cell.links()) {
            Object lock = link.kind() == Link.Kind.STAIRS
                    ? List.of(new HashSet<>(List.of(here, link.to())))
                    : List.of(here, link);
            found.add(exit(cell, link.to(), link.needs(Link.Lock.SMALL_KEY), link.needs(Link.Lock.BIG_KEY), lock));
        }
        return found;
    }

    private Exit exit(Cell from, Position there, boolean small, boolean big, Object lock) {
        int to = indexes.get(there);
        if (from.is(CellFlag.BOSS) || cells.get(to).is(CellFlag.BOSS)) {
            return new Exit(to, 0, true);
        }
        return new Exit(to, small ? locks.computeIfAbsent(lock, unused -> 1L << locks.size()) : 0, big);
    }

    Verdict verdict() {
        Position entrance = cells.stream()
                .filter(cell -> cell.is(CellFlag.ENTRANCE))
                .findFirst()
                .orElseThrow()
                .position();
        Map<State, List<State>> before = new HashMap<>();
        Deque<State> queue = new ArrayDeque<>(List.of(new State(indexes.get(entrance), 0, 0)));
        before.put(queue.element(), new ArrayList<>());
        Set<State> winnable = new HashSet<>();
        while (!queue.isEmpty()) {
            State state = queue.remove();
            if (cells.get(state.cell).is(CellFlag.BOSS)) {
                winnable.add(state);
                continue;
            }
            for (State next : moves(state)) {
                if (before.putIfAbsent(next, new ArrayList<>()) == null) {
                    queue.add(next);
                }
                before.get(next).add(state);
            }
        }
        queue.addAll(winnable);
        while (!queue.isEmpty()) {
            before.get(queue.remove()).stream().filter(winnable::add).forEach(queue::add);
        }
        return winnable.isEmpty()
                ? Verdict.UNWINNABLE
                : winnable.size() == before.size() ? Verdict.FINISHABLE : Verdict.SOFTLOCK;
    }

    private List<State> moves(State state) {
        List<State> next = new ArrayList<>();
        for (long pickup : pickups.get(state.cell)) {
            next.add(new State(state.cell, state.taken | pickup, state.opened));
        }
        for (Exit exit : exits.get(state.cell)) {
            if ((exit.lock & ~state.opened) != 0) {
                if (Long.bitCount(state.taken & smallKeys) > Long.bitCount(state.opened)) {
                    next.add(new State(state.cell, state.taken, state.opened | exit.lock));
                }
            } else if (!exit.needsBossKey || (state.taken & bossKeys) != 0) {
                next.add(new State(exit.to, state.taken, state.opened));
            }
        }
        return next;
    }
}
