package dev.temples.solve.mechanics;

import static dev.temples.logic.LogicGraph.FREE;
import static dev.temples.logic.LogicGraph.NONE;
import static dev.temples.logic.Requirement.ALWAYS;

import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Start;
import dev.temples.logic.State;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/**
 * Small graphs that each use only a few features, so that the shortcuts which the others forbid apply. Goals lie on the
 * way and share their conditions, and some graphs test keys in hand. Each part has a seed of its own, to be changed alone.
 */
public final class RandomCorners {
    public static final int PARTS = 32;

    private static final int KEPT = 3;
    private static final int AUTOMATIC = 2;

    private final long[] seeds;
    private final int places;
    private final int keys;
    private final int[] switches;
    private final boolean reverts;
    private final boolean pickupsSet;
    private final boolean testsKeys;
    private final List<WayLock> locks = new ArrayList<>();
    private final List<Way> ways = new ArrayList<>();
    private Random random;
    private int part;

    private RandomCorners(long[] seeds) {
        this.seeds = seeds;
        random = new Random(seeds[0]);
        places = 3 + random.nextInt(6);
        keys = new int[] {0, 0, 1, 1, 2, 3}[random.nextInt(6)];
        switches = random.ints(random.nextInt(4), 2, 4).toArray();
        reverts = oneIn(2);
        pickupsSet = oneIn(2);
        testsKeys = keys > 0 && oneIn(3);
    }

    /** The first seed chooses the features. */
    public static LogicGraph of(long[] seeds) {
        return new RandomCorners(seeds).graph();
    }

    /** A state that no play need reach, but in which no more was spent than taken. */
    public static State anyState(LogicGraph graph, Random random) {
        while (true) {
            BitSet taken = aFewOf(graph.pickups.length, random);
            BitSet opened = aFewOf(graph.locks.length, random);
            int[] states = new int[graph.switches.length];
            for (int i = 0; i < states.length; i++) {
                states[i] = random.nextInt(graph.switches[i]);
            }
            State state = State.of(graph, random.nextInt(graph.places), taken, opened, states);
            boolean isPaidFor = true;
            for (int item = 0; item < graph.spentItems; item++) {
                isPaidFor &= state.spent(item) >= 0;
            }
            if (isPaidFor) {
                return state;
            }
        }
    }

    private static BitSet aFewOf(int count, Random random) {
        BitSet few = new BitSet();
        for (int i = 0; i < count; i++) {
            few.set(i, random.nextInt(4) == 0);
        }
        return few;
    }

    private LogicGraph graph() {
        int chosen = 1 + random.nextInt(5);
        int shortcuts = random.nextInt(4);
        int levers = random.nextInt(5);
        int aims = oneIn(2) ? 1 : 2 + random.nextInt(2);
        int[] optional = oneIn(4) ? new int[] {AUTOMATIC + chosen} : NONE;
        boolean restarts = oneIn(4);

        List<Pickup> pickups = new ArrayList<>();
        for (int i = 0; i < AUTOMATIC + chosen + optional.length; i++) {
            nextPart();
            boolean isChosen = i >= AUTOMATIC && i < AUTOMATIC + chosen;
            boolean isOptional = i == AUTOMATIC + chosen;
            pickups.add(new Pickup(
                    isChosen || (!isOptional && oneIn(4)) ? somePlaces() : NONE,
                    isChosen && oneIn(3) ? requirement() : ALWAYS,
                    isChosen && oneIn(6) ? key() : FREE,
                    keys == 0 ? NONE : random.ints(random.nextInt(3), 0, keys).toArray(),
                    random.ints(keys == 0 || oneIn(2) ? 1 + random.nextInt(2) : 0, 0, KEPT)
                            .toArray(),
                    keys > 0 && !testsKeys && oneIn(15) ? new int[] {key()} : NONE,
                    pickupsSet && !isOptional && switches.length > 0 && oneIn(2)
                            ? new Effect[] {setting()}
                            : Effect.NONE));
        }
        for (int i = 1; i < places + shortcuts; i++) {
            nextPart();
            addDoor(i >= places ? place() : oneIn(2) ? i - 1 : random.nextInt(i), i < places ? i : place());
        }
        List<Trigger> triggers = new ArrayList<>();
        for (int i = 0; i < levers; i++) {
            nextPart();
            int[] where = somePlaces();
            Requirement needs = oneIn(4) ? requirement() : ALWAYS;
            if (reverts && switches.length > 0 && oneIn(2)) {
                int index = random.nextInt(switches.length);
                for (int state = 0; state < switches[index]; state++) {
                    triggers.add(new Trigger(where, needs, new Effect[] {Effect.set(index, state)}));
                }
            } else {
                triggers.add(new Trigger(where, needs, effects(1)));
            }
        }
        List<Goal> goals = new ArrayList<>();
        for (int i = 0; i < aims; i++) {
            nextPart();
            goals.add(new Goal(
                    oneIn(2) ? places - 1 - i : 1 + random.nextInt(places - 1),
                    i > 0 && oneIn(2) ? goals.get(0).needs() : oneIn(4) ? ALWAYS : requirement()));
        }
        nextPart();
        Start start = new Start(0, optional, effects(6), restarts ? effects(2) : null);
        return new LogicGraph(places, keys, KEPT, switches, ways, locks, pickups, triggers, goals, start);
    }

    private void addDoor(int from, int to) {
        int[] barring = NONE;
        if (oneIn(keys == 0 ? 8 : 3)) {
            int[] where = oneIn(4) ? somePlaces() : oneIn(2) || from == to ? new int[] {from} : new int[] {from, to};
            locks.add(new WayLock(oneIn(8) ? FREE : key(), where));
            barring = locks.size() > 1 && oneIn(6) ? new int[] {0, locks.size() - 1} : new int[] {locks.size() - 1};
        } else if (!locks.isEmpty() && oneIn(10)) {
            barring = new int[] {0};
        }
        Requirement needs = oneIn(2) ? requirement() : ALWAYS;
        ways.add(new Way(from, to, barring, needs, effects(4)));
        if (!oneIn(5)) {
            Requirement back = oneIn(3) ? ALWAYS : oneIn(5) ? requirement() : needs;
            ways.add(new Way(to, from, oneIn(3) ? NONE : barring, back, effects(7)));
        }
    }

    private Effect[] effects(int rarity) {
        Effect[] effects = new Effect[oneIn(rarity) ? 1 + random.nextInt(2) : 0];
        for (int i = 0; i < effects.length; i++) {
            effects[i] = switches.length == 0 || oneIn(3) ? Effect.take(random.nextInt(AUTOMATIC)) : setting();
        }
        return effects;
    }

    private Effect setting() {
        int index = random.nextInt(switches.length);
        return Effect.set(index, reverts ? random.nextInt(switches[index]) : 1);
    }

    private Requirement requirement() {
        if (oneIn(5)) {
            List<Requirement> parts = new ArrayList<>(List.of(requirement(), requirement()));
            if (oneIn(3)) {
                parts.add(requirement());
            }
            return Requirement.atLeast(1 + random.nextInt(2), parts);
        }
        boolean isOfKeys = testsKeys && oneIn(2);
        if (isOfKeys || switches.length == 0 || oneIn(2)) {
            int count = oneIn(3) ? 2 : 1;
            Requirement has =
                    isOfKeys ? Requirement.spent(key(), count) : Requirement.item(random.nextInt(KEPT), count);
            return testsKeys && oneIn(3) ? has.negated(switches) : has;
        }
        int index = random.nextInt(switches.length);
        return Requirement.switchIn(index, 1 + random.nextInt((1 << switches[index]) - 2));
    }

    private void nextPart() {
        random = new Random(seeds[++part]);
    }

    private int key() {
        return keys == 0 ? FREE : random.nextInt(keys);
    }

    private int[] somePlaces() {
        return random.ints(oneIn(5) ? 2 : 1, 0, places).distinct().toArray();
    }

    private int place() {
        return random.nextInt(places);
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }
}
