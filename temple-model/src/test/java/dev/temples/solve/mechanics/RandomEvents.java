package dev.temples.solve.mechanics;

import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Start;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Small seeded games of abilities and events: nothing is paid, and switches are set one way but tested both ways. Each
 * part has a seed of its own, so that one can be changed alone.
 */
public final class RandomEvents {
    private static final int[] NONE = LogicGraph.NONE;
    private static final int ITEMS = 3;
    private static final int SWITCHES = 3;
    private static final int PICKUPS = 5;
    private static final int LOOPS = 4;

    private final int places;
    private final long[] seeds;
    private Random random = new Random(0);
    private int part;

    public RandomEvents(long seed) {
        this(4 + (int) (seed % 7), new Random(seed * 0x9E3779B97F4A7C15L));
    }

    private RandomEvents(int places, Random random) {
        this(places, random.longs(2L * places + LOOPS + PICKUPS + 3).toArray());
    }

    private RandomEvents(int places, long[] seeds) {
        this.places = places;
        this.seeds = seeds;
    }

    /** The same with one part made anew. */
    public RandomEvents changed(Random by) {
        long[] other = seeds.clone();
        other[by.nextInt(other.length)] = by.nextLong();
        return new RandomEvents(places, other);
    }

    public LogicGraph graph() {
        part = 0;
        List<List<Effect>> onEntering = new ArrayList<>();
        for (int place = 0; place < places; place++) {
            nextPart();
            onEntering.add(new ArrayList<>(place > 0 && oneIn(3) ? List.of(event()) : List.of()));
        }
        List<Pickup> pickups = new ArrayList<>();
        for (int i = 0; i < PICKUPS; i++) {
            nextPart();
            boolean automatic = oneIn(2);
            int place = random.nextInt(places);
            if (automatic) {
                onEntering.get(place).add(Effect.take(i));
            }
            Requirement needs = !automatic && oneIn(4) ? requirement() : Requirement.ALWAYS;
            pickups.add(pickup(
                    automatic ? NONE : new int[] {place}, needs, oneIn(5) ? new Effect[] {event()} : Effect.NONE));
        }
        List<Way> ways = new ArrayList<>();
        List<WayLock> locks = new ArrayList<>();
        for (int i = 1; i < places + LOOPS; i++) {
            nextPart();
            int to = i < places ? i : random.nextInt(places);
            int from = random.nextInt(Math.min(i, places));
            int[] barring = NONE;
            if (oneIn(10)) {
                barring = new int[] {locks.size()};
                locks.add(new WayLock(LogicGraph.FREE, new int[] {oneIn(2) ? from : to}));
            }
            Requirement needs = oneIn(2) ? requirement() : Requirement.ALWAYS;
            ways.add(new Way(from, to, barring, needs, onEntering.get(to).toArray(Effect.NONE)));
            if (!oneIn(i < places ? 6 : 2)) {
                Requirement back = oneIn(2) ? needs : oneIn(3) ? Requirement.ALWAYS : requirement();
                ways.add(new Way(to, from, barring, back, onEntering.get(from).toArray(Effect.NONE)));
            }
        }
        nextPart();
        List<Goal> goals = List.of(new Goal(
                oneIn(3) ? random.nextInt(places) : places - 1, oneIn(2) ? requirement() : Requirement.ALWAYS));
        nextPart();
        List<Trigger> triggers = oneIn(2)
                ? List.of()
                : List.of(new Trigger(new int[] {random.nextInt(places)}, requirement(), new Effect[] {event()}));
        nextPart();
        int[] optional = oneIn(6) ? new int[] {PICKUPS} : NONE;
        pickups.add(pickup(NONE, Requirement.ALWAYS, Effect.NONE));
        Effect[] restart = oneIn(4) ? oneIn(5) ? new Effect[] {event()} : Effect.NONE : null;
        int[] switches = IntStream.generate(() -> 2).limit(SWITCHES).toArray();
        return new LogicGraph(
                places,
                0,
                ITEMS,
                switches,
                ways,
                locks,
                pickups,
                triggers,
                goals,
                new Start(0, optional, Effect.NONE, restart));
    }

    private Pickup pickup(int[] where, Requirement needs, Effect[] effects) {
        int[] items = random.ints(oneIn(4) ? 2 : 1, 0, ITEMS).toArray();
        return new Pickup(where, needs, LogicGraph.FREE, NONE, items, NONE, effects);
    }

    private Requirement requirement() {
        if (oneIn(4)) {
            return Requirement.atLeast(
                    1 + random.nextInt(2),
                    List.of(requirement(), requirement(), oneIn(2) ? requirement() : Requirement.NEVER));
        }
        return oneIn(2)
                ? Requirement.item(random.nextInt(ITEMS), oneIn(3) ? 2 + random.nextInt(2) : 1)
                : Requirement.switchIn(random.nextInt(SWITCHES), oneIn(2) ? 0b01 : 0b10);
    }

    private Effect event() {
        return Effect.set(random.nextInt(SWITCHES), 1);
    }

    private void nextPart() {
        random = new Random(seeds[part++]);
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }
}
