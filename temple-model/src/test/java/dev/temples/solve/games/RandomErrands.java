package dev.temples.solve.games;

import static dev.temples.logic.LogicGraph.FREE;
import static dev.temples.logic.LogicGraph.NONE;
import static dev.temples.logic.Requirement.ALWAYS;

import dev.temples.logic.Aims;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.logic.Start;
import dev.temples.logic.Stock;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A small dungeon in which keys and money can nearly always be fetched: a tree of doors, gates and tolls, with a few
 * ledges, loops, switches and checkpoints that may spoil an errand. Each part has a seed of its own, as in {@link
 * RandomGame}.
 */
final class RandomErrands {
    static final int KEY = 0;
    static final int COIN = 1;

    private static final Requirement LAMP = Requirement.item(0, 1);

    private final List<Way> ways = new ArrayList<>();
    private final List<WayLock> locks = new ArrayList<>();
    private final List<Pickup> pickups = new ArrayList<>();
    private final int rooms;
    private final int checkpoint;
    private int places;
    private Random random;

    private RandomErrands(long seed) {
        random = new Random(seed);
        rooms = 3 + random.nextInt(4);
        checkpoint = oneIn(4) ? 1 + random.nextInt(rooms - 1) : -1;
        places = rooms + 1;
    }

    static LogicGraph of(long[] seeds) {
        return new RandomErrands(seeds[0]).build(seeds);
    }

    private LogicGraph build(long[] seeds) {
        for (int room = 0; room < rooms; room++) {
            random = new Random(seeds[1 + room]);
            int from = room == 0 ? 0 : random.nextInt(room);
            boolean isDoor = room > 0 && join(from, room);
            if (room == 0 ? !oneIn(5) : isDoor && !oneIn(3)) {
                give(oneIn(4) ? from : room, KEY, oneIn(4) ? 2 : 1, false);
            }
        }
        for (int extra = 0; extra < 2; extra++) {
            random = new Random(seeds[7 + extra]);
            int from = room();
            int to = room();
            if (oneIn(4)) {
                way(from, to, NONE, ALWAYS);
            } else if (oneIn(4) && from != to) {
                join(from, to);
            }
        }
        random = new Random(seeds[9]);
        BitSet wastedIn = new BitSet();
        wastedIn.set(0, oneIn(4) ? places : 0);
        Stock coins = new Stock(2 + random.nextInt(6), wastedIn);
        for (int purse = 0; purse < 2; purse++) {
            random = new Random(seeds[10 + purse]);
            give(oneIn(2) ? 0 : room(), COIN, 1 + random.nextInt(5), oneIn(4));
        }
        random = new Random(seeds[12]);
        pickups.add(ware(new int[] {0}));
        random = new Random(seeds[13]);
        pickups.add(ware(NONE));
        int[] unmissable = IntStream.range(0, pickups.size())
                .filter(pickup -> !pickups.get(pickup).refills && (pickup == pickups.size() - 1 || oneIn(3)))
                .toArray();
        random = new Random(seeds[14]);
        way(room(), rooms, NONE, oneIn(4) ? ALWAYS : LAMP);
        List<Trigger> lever = oneIn(2) ? List.of() : List.of(new Trigger(new int[] {room()}, ALWAYS, setting(0, 0)));
        random = new Random(seeds[15]);
        int[] optional = oneIn(6) ? new int[] {pickups.size()} : NONE;
        pickups.add(new Pickup(NONE, ALWAYS, FREE, new int[] {random.nextInt(2)}, NONE, NONE, Effect.NONE));
        return new LogicGraph(
                places,
                List.of(oneIn(6) ? new Stock(2, new BitSet()) : Stock.PLAIN, coins),
                1,
                new int[] {2, 2},
                ways,
                locks,
                pickups,
                lever,
                List.of(new Goal(rooms, ALWAYS)),
                new Start(0, optional, restarts(), Effect.NONE),
                new Aims(false, unmissable, NONE));
    }

    /** Whether it is by a door. Some doors are places of their own, as on a map. */
    private boolean join(int from, int to) {
        int kind = random.nextInt(14);
        int[] lock = kind < 9 ? new int[] {locks.size()} : NONE;
        if (kind < 9) {
            locks.add(new WayLock(kind < 7 ? KEY : COIN, kind < 7 ? 1 : 1 + random.nextInt(2), new int[] {from, to}));
        }
        if (kind < 2) {
            int doorway = places++;
            for (int side : new int[] {from, to}) {
                way(side, doorway, lock, ALWAYS);
                way(doorway, side, NONE, ALWAYS);
            }
            return true;
        }
        Requirement needs = kind == 9 ? LAMP : kind == 10 ? Requirement.spent(COIN, 2) : ALWAYS;
        way(from, to, lock, oneIn(12) ? Requirement.switchIn(0, 1) : needs);
        if (!oneIn(12)) {
            way(to, from, oneIn(10) ? NONE : lock, oneIn(12) ? LAMP : needs);
        }
        return kind < 7;
    }

    private void way(int from, int to, int[] barring, Requirement needs) {
        ways.add(new Way(
                from, to, barring, needs, to == checkpoint ? setting(1, 1) : oneIn(25) ? setting(0, 1) : Effect.NONE));
    }

    private List<Restart> restarts() {
        if (checkpoint < 0) {
            return oneIn(2) ? List.of() : List.of(new Restart(null, ALWAYS, oneIn(4) ? room() : 0, Effect.NONE));
        }
        return List.of(
                new Restart(null, Requirement.switchIn(1, 1), 0, Effect.NONE),
                new Restart(null, Requirement.switchIn(1, 2), checkpoint, Effect.NONE));
    }

    private void give(int room, int item, int amount, boolean refills) {
        int[] items = {item};
        Requirement needs = oneIn(12) ? LAMP : ALWAYS;
        pickups.add(new Pickup(
                new int[] {room}, needs, FREE, 0, items, new int[] {amount}, NONE, NONE, NONE, Effect.NONE, refills));
    }

    private Pickup ware(int[] kept) {
        int cost = oneIn(3) ? FREE : COIN;
        int[] ones = IntStream.of(kept).map(item -> 1).toArray();
        return new Pickup(
                new int[] {room()},
                ALWAYS,
                cost,
                1 + random.nextInt(3),
                NONE,
                NONE,
                kept,
                ones,
                NONE,
                Effect.NONE,
                false);
    }

    private static Effect[] setting(int index, int state) {
        return new Effect[] {Effect.set(index, state)};
    }

    private int room() {
        return random.nextInt(rooms);
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }
}
