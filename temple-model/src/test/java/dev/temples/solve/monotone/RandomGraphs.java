package dev.temples.solve.monotone;

import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Start;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Small seeded logic graphs with all that {@link MonotoneSolver} covers. Each has its own mix of features. */
final class RandomGraphs {
    private static final int[] NONE = LogicGraph.NONE;

    private final Random random;
    private final int spentItems;
    private final int keptItems;

    // How likely each feature is in this graph, in percent.
    private final int locked;
    private final int gated;
    private final int oneWay;
    private final int doorways;
    private final int shortcuts;
    private final int oddLocks;
    private final int automatic;
    private final int oddPickups;
    private final int nested;

    private final List<Way> ways = new ArrayList<>();
    private final List<WayLock> locks = new ArrayList<>();
    private final List<Pickup> pickups = new ArrayList<>();
    private final Map<Integer, List<Effect>> onEntering = new HashMap<>();
    private final int[] supply;
    private int places = 1;

    private RandomGraphs(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        spentItems = 1 + random.nextInt(1 + random.nextInt(4));
        keptItems = 1 + random.nextInt(1 + random.nextInt(8));
        supply = new int[keptItems];
        locked = 15 + random.nextInt(60);
        gated = rate(50);
        oneWay = rate(50);
        doorways = rate(80);
        shortcuts = rate(25);
        oddLocks = rate(40);
        automatic = rate(70);
        oddPickups = rate(35);
        nested = rate(60);
    }

    static LogicGraph of(long seed, int places) {
        return new RandomGraphs(seed).build(places);
    }

    /** A state that perhaps no play reaches: anywhere, with anything taken and opened that has been paid for. */
    static State anyState(LogicGraph graph, Random random) {
        while (true) {
            State state = State.of(
                    graph,
                    random.nextInt(graph.places),
                    some(graph.pickups.length, 3, random),
                    some(graph.locks.length, 5, random),
                    NONE);
            if (IntStream.range(0, graph.spentItems).allMatch(item -> state.spent(item) >= 0)) {
                return state;
            }
        }
    }

    private static BitSet some(int count, int oneIn, Random random) {
        BitSet set = new BitSet();
        IntStream.range(0, count).forEach(i -> set.set(i, random.nextInt(oneIn) == 0));
        return set;
    }

    private LogicGraph build(int size) {
        List<Effect> brought = new ArrayList<>();
        if (chance(20)) {
            brought.add(Effect.take(0));
            pickups.add(new Pickup(NONE, Requirement.ALWAYS, -1, new int[] {anySpent()}, NONE, NONE, Effect.NONE));
        }
        int last = 0;
        while (places < size) {
            int from = chance(50) ? last : anyPlace();
            last = places;
            join(from, last, true);
        }
        for (int loops = random.nextInt(1 + size / 2); loops > 0; loops--) {
            join(anyPlace(), anyPlace(), false);
        }
        List<Goal> goals = new ArrayList<>();
        do {
            boolean atEnd = chance(60);
            goals.add(new Goal(atEnd ? last : anyPlace(), atEnd && chance(50) ? Requirement.ALWAYS : need(0)));
        } while (chance(20));
        while (chance(25)) {
            hide(new int[] {anySpent()}, NONE);
        }
        List<Way> entering = new ArrayList<>();
        for (Way way : ways) {
            List<Effect> effects = new ArrayList<>(onEntering.getOrDefault(way.to, List.of()));
            effects.removeIf(effect -> chance(oddPickups / 2));
            entering.add(new Way(way.from, way.to, way.locks, way.needs, effects.toArray(Effect.NONE)));
        }
        brought.addAll(onEntering.getOrDefault(0, List.of()));
        Start start = new Start(0, NONE, brought.toArray(Effect.NONE), null);
        return new LogicGraph(places, spentItems, keptItems, NONE, entering, locks, pickups, List.of(), goals, start);
    }

    /** What opens the way is mostly hidden before the far end exists, so that many graphs can be won. */
    private void join(int near, int far, boolean isNew) {
        Requirement need = chance(gated) ? need(0) : Requirement.ALWAYS;
        boolean hasLock = chance(locked);
        int cost = anySpent();
        if (hasLock && chance(isNew ? 95 : 50)) {
            hide(chance(10) ? new int[] {cost, anySpent()} : new int[] {cost}, NONE);
        }
        places += isNew ? 1 : 0;
        if (hasLock && chance(doorways)) {
            addDoorway(chance(20) ? new int[] {near, far, anyPlace()} : new int[] {near, far}, cost, need);
            return;
        }
        boolean lockBarsBack = !chance(oneWay);
        boolean leadsBack = !chance(isNew ? oneWay / 3 : oneWay);
        int[] barring = NONE;
        if (hasLock) {
            barring = lock(cost, leadsBack && lockBarsBack ? new int[] {near, far} : new int[] {near});
        } else if (!isNew && chance(2 * shortcuts)) {
            barring = lock(LogicGraph.FREE, new int[] {near});
            lockBarsBack = true;
        }
        if (!locks.isEmpty() && chance(oddLocks)) {
            int other = random.nextInt(locks.size());
            if (chance(75)) {
                WayLock lock = locks.get(other);
                locks.set(other, new WayLock(lock.cost, with(with(lock.places, near), far)));
            }
            barring = with(barring, other);
        }
        if (isNew && !leadsBack && chance(shortcuts * 3)) {
            way(far, near, lock(LogicGraph.FREE, new int[] {chance(50) ? near : far}), Requirement.ALWAYS);
        }
        way(near, far, barring, need);
        if (leadsBack) {
            way(far, near, lockBarsBack ? barring : NONE, chance(oneWay) ? otherNeed() : need);
        }
    }

    private Requirement otherNeed() {
        return chance(gated) ? need(0) : Requirement.ALWAYS;
    }

    private void addDoorway(int[] sides, int cost, Requirement need) {
        int doorway = places++;
        int[] lock = lock(cost, chance(20) ? with(sides, doorway) : sides);
        for (int side : sides) {
            if (!chance(oneWay / 4)) {
                way(side, doorway, lock, chance(70) ? need : Requirement.ALWAYS);
            }
            if (!chance(oneWay / 4)) {
                way(doorway, side, NONE, chance(20) ? otherNeed() : Requirement.ALWAYS);
            }
        }
    }

    private int[] lock(int cost, int[] from) {
        locks.add(new WayLock(cost, from));
        return new int[] {locks.size() - 1};
    }

    private void way(int from, int to, int[] barring, Requirement need) {
        ways.add(new Way(from, to, barring, need, Effect.NONE));
    }

    private Requirement need(int depth) {
        if (depth < 2 && chance(nested / (1 + depth))) {
            List<Requirement> parts = new ArrayList<>();
            for (int count = 2 + random.nextInt(2); count > 0; count--) {
                parts.add(need(depth + 1));
            }
            return Requirement.atLeast(1 + random.nextInt(parts.size()), parts);
        }
        int item = random.nextInt(keptItems);
        int count = chance(nested / 2) ? 2 + random.nextInt(2) : 1;
        while ((supply[item] < count && chance(95)) || chance(10)) {
            supply[item]++;
            hide(chance(25) ? new int[] {anySpent()} : NONE, new int[] {item});
        }
        return Requirement.item(item, count);
    }

    private void hide(int[] spent, int[] kept) {
        int[] from = chance(oddPickups) ? new int[] {anyPlace(), anyPlace()} : new int[] {anyPlace()};
        int[] unlimited = chance(3) ? new int[] {anySpent()} : NONE;
        Requirement need = Requirement.ALWAYS;
        int cost = LogicGraph.FREE;
        if (chance(automatic)) {
            for (int place : from) {
                onEntering.computeIfAbsent(place, unused -> new ArrayList<>()).add(Effect.take(pickups.size()));
            }
            from = chance(oddPickups / 2) ? new int[] {anyPlace()} : NONE;
        } else {
            int item = random.nextInt(keptItems);
            need = supply[item] > 0 && chance(oddPickups) ? Requirement.item(item, 1) : need;
            cost = chance(oddPickups / 2) ? anySpent() : cost;
        }
        pickups.add(new Pickup(from, need, cost, spent, kept, unlimited, Effect.NONE));
        if (cost != LogicGraph.FREE && chance(80)) {
            hide(new int[] {cost}, NONE);
        }
    }

    private static int[] with(int[] values, int value) {
        return IntStream.concat(IntStream.of(values), IntStream.of(value))
                .distinct()
                .toArray();
    }

    private int anyPlace() {
        return random.nextInt(places);
    }

    private int anySpent() {
        return random.nextInt(spentItems);
    }

    /** Half of all graphs lack each feature, so that the others are not drowned out. */
    private int rate(int most) {
        return random.nextBoolean() ? 0 : random.nextInt(most);
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
