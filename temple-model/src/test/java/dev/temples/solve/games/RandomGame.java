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
 * A small graph with counts, restarts, finales and unmissable loot among all the older mechanics. Each of its parts has a
 * seed of its own, so that one part can be changed alone.
 */
final class RandomGame {
    private static final int[] SWITCHES = {2, 3};

    private final long[] seeds;
    private final List<Stock> stocks = new ArrayList<>();
    private final List<Pickup> pickups = new ArrayList<>();
    private final List<WayLock> locks = new ArrayList<>();
    private final List<Integer> automatic = new ArrayList<>();
    private final List<Integer> unmissable = new ArrayList<>();
    private final int places;
    /** A tame game seldom negates or tests a count, and so leaves more for the reductions to do. */
    private final int rarity;

    private Random random;
    private int part;

    private RandomGame(long[] seeds) {
        this.seeds = seeds;
        random = new Random(seeds[0]);
        places = 2 + random.nextInt(6);
        rarity = oneIn(2) ? 4 : 25;
    }

    static LogicGraph of(long[] seeds) {
        return new RandomGame(seeds).build();
    }

    private void nextPart() {
        random = new Random(seeds[++part]);
    }

    private LogicGraph build() {
        for (int item = 0; item < 2; item++) {
            nextPart();
            int max = oneIn(3) ? Stock.NO_MAX : 1 + random.nextInt(oneIn(4) ? 20 : 5);
            stocks.add(new Stock(max, oneIn(4) ? someOrAllPlaces() : new BitSet()));
        }
        for (int i = 0; i < 7; i++) {
            nextPart();
            addPickup();
        }
        nextPart();
        int[] finales = IntStream.range(0, oneIn(3) ? 1 + random.nextInt(2) : 0)
                .map(i -> add(new Pickup(NONE, ALWAYS, FREE, NONE, NONE, NONE, Effect.NONE)))
                .toArray();
        Effect[][] arrivals = new Effect[places][0];
        for (int finale : finales) {
            arrivals[oneIn(2) ? places - 1 : place()] = new Effect[] {Effect.take(finale)};
        }
        List<Way> ways = new ArrayList<>();
        for (int i = 1; i < places + 2; i++) {
            nextPart();
            addWays(i, arrivals, ways);
        }
        List<Trigger> triggers = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            nextPart();
            if (oneIn(2)) {
                triggers.add(new Trigger(somePlaces(), oneIn(5) ? requirement() : ALWAYS, effects(1)));
            }
        }
        nextPart();
        List<Goal> goals = new ArrayList<>();
        for (int i = oneIn(6) ? 2 : 1; i > 0; i--) {
            goals.add(new Goal(oneIn(3) ? place() : places - 1, oneIn(2) ? requirement() : ALWAYS));
        }
        Aims aims = new Aims(oneIn(4), unmissable.stream().mapToInt(i -> i).toArray(), finales);
        nextPart();
        int[] optional = IntStream.range(0, oneIn(4) ? 1 + random.nextInt(2) : 0)
                .map(i -> add(pickup(NONE, ALWAYS, FREE, Effect.NONE)))
                .toArray();
        Effect[] entering = both(effects(6), arrivals[0]);
        nextPart();
        Start start = new Start(0, optional, restarts(arrivals), entering);
        return new LogicGraph(places, stocks, 2, SWITCHES, ways, locks, pickups, triggers, goals, start, aims);
    }

    private void addPickup() {
        Effect[] sets = oneIn(6) ? new Effect[] {setting()} : Effect.NONE;
        Requirement needs = oneIn(5) ? requirement() : ALWAYS;
        int cost = oneIn(4) ? random.nextInt(2) : FREE;
        int[] refilled = IntStream.of(items(1))
                .filter(item -> stocks.get(item).max != Stock.NO_MAX)
                .toArray();
        if (oneIn(4)) {
            return;
        }
        if (refilled.length > 0 && oneIn(4)) {
            add(new Pickup(
                    somePlaces(), needs, cost, amount(), refilled, amounts(refilled), NONE, NONE, NONE, sets, true));
            return;
        }
        if (oneIn(5)) {
            automatic.add(add(pickup(oneIn(4) ? somePlaces() : NONE, ALWAYS, FREE, sets)));
        } else {
            add(pickup(somePlaces(), needs, cost, sets));
        }
        if (oneIn(2)) {
            unmissable.add(pickups.size() - 1);
        }
    }

    /** Item 1 may come from a shop while it is plain, and no requirement names it then. */
    private Pickup pickup(int[] where, Requirement needs, int cost, Effect[] sets) {
        int[] spent = items(0);
        int[] kept = oneIn(2) ? NONE : items(1);
        int[] unlimited = isPlain(1) && oneIn(12) ? new int[] {1} : NONE;
        return new Pickup(
                where, needs, cost, amount(), spent, amounts(spent), kept, amounts(kept), unlimited, sets, false);
    }

    private boolean isPlain(int item) {
        return stocks.get(item).max == Stock.NO_MAX && stocks.get(item).wastedIn.isEmpty();
    }

    private int add(Pickup pickup) {
        pickups.add(pickup);
        return pickups.size() - 1;
    }

    private void addWays(int number, Effect[][] arrivals, List<Way> ways) {
        int to = number < places ? number : place();
        int from = number < places ? random.nextInt(number) : place();
        int[] barring = NONE;
        if (oneIn(3)) {
            int[] where = oneIn(8) ? somePlaces() : oneIn(3) || from == to ? new int[] {from} : new int[] {from, to};
            barring = new int[] {locks.size()};
            locks.add(new WayLock(oneIn(8) ? FREE : random.nextInt(2), amount(), where));
        }
        Requirement needs = oneIn(4) ? requirement() : ALWAYS;
        ways.add(new Way(from, to, barring, needs, both(effects(6), arrivals[to])));
        if (!oneIn(number < places ? 6 : 2)) {
            ways.add(new Way(
                    to, from, oneIn(4) ? NONE : barring, oneIn(4) ? ALWAYS : needs, both(effects(8), arrivals[from])));
        }
    }

    /** None, one to the start, one in place, or a dungeon's and those of a checkpoint, which is switch 1. */
    private List<Restart> restarts(Effect[][] arrivals) {
        int kind = random.nextInt(7);
        if (kind > 1) {
            return kind > 3
                    ? List.of()
                    : List.of(
                            kind == 2
                                    ? new Restart(null, ALWAYS, 0, both(effects(2), arrivals[0]))
                                    : new Restart(null, ALWAYS, Restart.STAY, new Effect[] {setting()}));
        }
        BitSet dungeon = new BitSet();
        dungeon.set(1 + random.nextInt(places), places);
        BitSet outside = new BitSet();
        outside.set(0, places - dungeon.cardinality());
        List<Restart> restarts = new ArrayList<>();
        int mouth = Math.min(outside.cardinality(), places - 1);
        restarts.add(new Restart(dungeon, ALWAYS, mouth, both(effects(2), arrivals[mouth])));
        for (int state = 0; state < (kind == 0 ? 1 : SWITCHES[1]); state++) {
            int to = state == 0 ? 0 : place();
            Requirement needs = kind == 0 ? ALWAYS : Requirement.switchIn(1, 1L << state);
            restarts.add(new Restart(outside, needs, to, both(effects(4), arrivals[to])));
        }
        return restarts;
    }

    private Effect[] effects(int oneOf) {
        Effect[] effects = new Effect[oneIn(oneOf) ? 1 + random.nextInt(2) : 0];
        for (int i = 0; i < effects.length; i++) {
            effects[i] = automatic.isEmpty() || oneIn(3)
                    ? setting()
                    : Effect.take(automatic.get(random.nextInt(automatic.size())));
        }
        return effects;
    }

    private static Effect[] both(Effect[] first, Effect[] second) {
        List<Effect> all = new ArrayList<>(List.of(first));
        all.addAll(List.of(second));
        return all.toArray(Effect.NONE);
    }

    private Effect setting() {
        int index = random.nextInt(SWITCHES.length);
        return Effect.set(index, random.nextInt(SWITCHES[index]));
    }

    private Requirement requirement() {
        if (oneIn(7)) {
            return Requirement.atLeast(1 + random.nextInt(3), List.of(requirement(), requirement(), requirement()));
        }
        if (oneIn(Math.min(rarity, 8))) {
            return requirement().negated(SWITCHES);
        }
        if (oneIn(rarity)) {
            return Requirement.spent(isPlain(1) ? 0 : random.nextInt(2), 1 + random.nextInt(4));
        }
        if (!oneIn(3)) {
            return Requirement.item(random.nextInt(2), oneIn(4) ? 2 + random.nextInt(2) : 1);
        }
        int index = random.nextInt(SWITCHES.length);
        return Requirement.switchIn(index, 1 + random.nextInt((1 << SWITCHES[index]) - 2));
    }

    private int[] items(int fewest) {
        return random.ints(fewest + random.nextInt(3 - fewest), 0, 2).toArray();
    }

    private int[] amounts(int[] items) {
        return IntStream.of(items).map(item -> amount()).toArray();
    }

    private int amount() {
        return oneIn(Math.min(rarity / 2, 5)) ? 2 + random.nextInt(oneIn(5) ? 9 : 2) : 1;
    }

    private BitSet someOrAllPlaces() {
        BitSet some = new BitSet();
        some.set(oneIn(3) ? place() : 0, places);
        return some;
    }

    private int[] somePlaces() {
        return oneIn(4)
                ? new int[] {0}
                : random.ints(oneIn(6) ? 2 : 1, 0, places).distinct().toArray();
    }

    private int place() {
        return random.nextInt(places);
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }
}
