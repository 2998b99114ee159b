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
import dev.temples.solve.zones.ZoneState;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Seeded graphs that follow no plan. Few items serve many purposes, so that goals lie on the way, one lock bars several
 * ways, and one pickup is taken in several places, by choice and without.
 */
public final class TangledGraphs {
    private static final int[] NONE = LogicGraph.NONE;

    private final Random random;
    private final int places;
    private final int spentItems;
    private final int keptItems;

    // How likely each feature is in this graph, in percent.
    private final int oneWay;
    private final int gated;
    private final int locked;
    private final int automatic;
    private final int shared;
    private final int odd;

    private final List<Way> ways = new ArrayList<>();
    private final List<WayLock> locks = new ArrayList<>();
    private final List<Pickup> pickups = new ArrayList<>();
    private final List<List<Effect>> onEntering = new ArrayList<>();

    private TangledGraphs(Random random, int places) {
        this.random = random;
        this.places = places;
        spentItems = 1 + random.nextInt(2);
        keptItems = 1 + random.nextInt(1 + places / 3);
        oneWay = rate(60);
        gated = rate(60);
        locked = 10 + random.nextInt(60);
        automatic = rate(70);
        shared = rate(60);
        odd = rate(40);
    }

    static LogicGraph of(Random random, int places) {
        return new TangledGraphs(random, places).build();
    }

    /** The start of one of these or of {@link RandomGraphs}, as the searches see it. */
    public static ZoneState anyStart(Random random, int places) {
        State start =
                State.start(random.nextBoolean() ? of(random, places) : RandomGraphs.of(random.nextLong(), places));
        return new Translation(start).state(start);
    }

    private LogicGraph build() {
        for (int place = 0; place < places; place++) {
            onEntering.add(new ArrayList<>());
        }
        for (int count = 1 + random.nextInt(places + 1); count > 0; count--) {
            addPickup();
        }
        for (int place = 1; place < places; place++) {
            join(chance(50) ? place - 1 : random.nextInt(place), place);
        }
        for (int loops = random.nextInt(places); loops > 0; loops--) {
            join(random.nextInt(places), random.nextInt(places));
        }
        List<Goal> goals = new ArrayList<>();
        do {
            goals.add(
                    chance(40) ? new Goal(places - 1, Requirement.ALWAYS) : new Goal(random.nextInt(places), need(0)));
        } while (chance(35));
        Start start = new Start(0, NONE, onEntering.get(0).toArray(Effect.NONE), null);
        return new LogicGraph(places, spentItems, keptItems, NONE, ways, locks, pickups, List.of(), goals, start);
    }

    private void addPickup() {
        int[] from = somePlaces();
        Requirement need = Requirement.ALWAYS;
        int cost = LogicGraph.FREE;
        if (chance(automatic)) {
            for (int place : from) {
                onEntering.get(place).add(Effect.take(pickups.size()));
            }
            from = chance(shared) ? somePlaces() : NONE;
        } else {
            need = chance(odd) ? need(0) : need;
            cost = chance(odd) ? random.nextInt(spentItems) : cost;
        }
        boolean spends = chance(55);
        int[] spent = spends ? some(spentItems) : NONE;
        int[] kept = !spends || chance(25) ? some(keptItems) : NONE;
        pickups.add(new Pickup(from, need, cost, spent, kept, chance(3) ? some(spentItems) : NONE, Effect.NONE));
    }

    private void join(int near, int far) {
        boolean leadsBack = !chance(oneWay);
        int[] sides = leadsBack ? new int[] {near, far} : new int[] {near};
        int[] barring = chance(locked) ? new int[] {lock(sides)} : NONE;
        if (chance(odd / 3)) {
            barring = with(barring, lock(sides));
        }
        Requirement need = chance(gated) ? need(0) : Requirement.ALWAYS;
        addWay(near, far, barring, need);
        if (leadsBack) {
            Requirement other = chance(gated) ? need(0) : Requirement.ALWAYS;
            addWay(far, near, chance(oneWay / 2) ? NONE : barring, chance(oneWay) ? other : need);
        }
    }

    private int lock(int[] sides) {
        if (!locks.isEmpty() && chance(shared / 2)) {
            int index = random.nextInt(locks.size());
            locks.set(index, new WayLock(locks.get(index).cost, with(locks.get(index).places, sides)));
            return index;
        }
        int cost = chance(odd / 2) ? LogicGraph.FREE : random.nextInt(spentItems);
        int[] from = chance(odd / 2) ? somePlaces() : with(chance(odd) ? somePlaces() : NONE, sides);
        locks.add(new WayLock(cost, from));
        return locks.size() - 1;
    }

    private void addWay(int from, int to, int[] barring, Requirement need) {
        Effect[] effects = chance(odd / 2) ? Effect.NONE : onEntering.get(to).toArray(Effect.NONE);
        ways.add(new Way(from, to, barring, need, effects));
    }

    private Requirement need(int depth) {
        if (depth < 2 && chance(15)) {
            List<Requirement> parts = List.of(need(depth + 1), need(depth + 1), need(depth + 1));
            return Requirement.atLeast(1 + random.nextInt(3), parts);
        }
        return Requirement.item(random.nextInt(keptItems), chance(70) ? 1 : 2 + random.nextInt(2));
    }

    private int[] somePlaces() {
        return random.ints(chance(shared) ? 2 + random.nextInt(2) : 1, 0, places)
                .distinct()
                .toArray();
    }

    private int[] some(int items) {
        return random.ints(chance(25) ? 2 : 1, 0, items).toArray();
    }

    private static int[] with(int[] values, int... more) {
        return IntStream.concat(IntStream.of(values), IntStream.of(more))
                .distinct()
                .toArray();
    }

    private int rate(int most) {
        return chance(30) ? 0 : random.nextInt(most);
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
