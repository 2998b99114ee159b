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
 * Small seeded graphs with all that a graph can say, also what only a map leads to: things in several places, several
 * locks on a way, and effects on any way. Some switches are only ever set one way, and some have full levers.
 */
public final class RandomGraphs {
    private static final int[] NONE = LogicGraph.NONE;

    private final Random random;
    private final int places;
    private final int[] switches;
    /** For each switch, the only state that it is set to, or -1. */
    private final int[] onlyTo;

    private final List<Pickup> pickups = new ArrayList<>();
    private final List<Integer> automatic = new ArrayList<>();

    private RandomGraphs(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        places = 2 + random.nextInt(7);
        switches = random.ints(1 + random.nextInt(3), 2, 4).toArray();
        onlyTo = IntStream.of(switches)
                .map(states -> oneIn(3) ? random.nextInt(states) : -1)
                .toArray();
    }

    public static LogicGraph of(long seed) {
        return new RandomGraphs(seed).graph();
    }

    private LogicGraph graph() {
        for (int i = random.nextInt(6); i > 0; i--) {
            addPickup();
        }
        List<WayLock> locks = new ArrayList<>();
        List<Way> ways = new ArrayList<>();
        for (int i = 1; i < places + 3; i++) {
            int to = i < places ? i : place();
            int from = i < places ? random.nextInt(i) : place();
            int[] barring = oneIn(4) ? lock(from, to, locks) : NONE;
            Requirement needs = oneIn(3) ? requirement() : Requirement.ALWAYS;
            ways.add(new Way(from, to, barring, needs, effects(5)));
            if (!oneIn(i < places ? 7 : 2)) {
                ways.add(new Way(
                        to, from, oneIn(3) ? NONE : barring, oneIn(3) ? Requirement.ALWAYS : needs, effects(8)));
            }
        }
        List<Goal> goals = new ArrayList<>();
        for (int i = oneIn(4) ? 2 : 1; i > 0; i--) {
            goals.add(new Goal(oneIn(2) ? places - 1 : place(), oneIn(2) ? requirement() : Requirement.ALWAYS));
        }
        int[] optional = new int[oneIn(4) ? 1 + random.nextInt(2) : 0];
        for (int i = 0; i < optional.length; i++) {
            optional[i] = pickups.size();
            pickups.add(new Pickup(NONE, Requirement.ALWAYS, LogicGraph.FREE, items(), items(), NONE, Effect.NONE));
        }
        Start start = new Start(0, optional, effects(5), oneIn(3) ? effects(2) : null);
        return new LogicGraph(places, 2, 2, switches, ways, locks, pickups, triggers(), goals, start);
    }

    private void addPickup() {
        Effect[] sets = oneIn(4) ? new Effect[] {setting()} : Effect.NONE;
        int[] unlimited = oneIn(12) ? new int[] {1} : NONE;
        if (oneIn(3)) {
            automatic.add(pickups.size());
            int[] also = oneIn(4) ? somePlaces() : NONE;
            pickups.add(new Pickup(also, Requirement.ALWAYS, LogicGraph.FREE, items(), items(), unlimited, sets));
        } else {
            Requirement needs = oneIn(3) ? requirement() : Requirement.ALWAYS;
            int cost = oneIn(6) ? random.nextInt(2) : LogicGraph.FREE;
            pickups.add(new Pickup(somePlaces(), needs, cost, items(), items(), unlimited, sets));
        }
    }

    private int[] lock(int from, int to, List<WayLock> locks) {
        int[] where = oneIn(5) ? somePlaces() : oneIn(2) || from == to ? new int[] {from} : new int[] {from, to};
        locks.add(new WayLock(oneIn(5) ? LogicGraph.FREE : random.nextInt(2), where));
        return locks.size() > 1 && oneIn(5) ? new int[] {0, locks.size() - 1} : new int[] {locks.size() - 1};
    }

    private List<Trigger> triggers() {
        List<Trigger> triggers = new ArrayList<>();
        for (int i = random.nextInt(6); i > 0; i--) {
            int[] where = somePlaces();
            Requirement needs = oneIn(5) ? requirement() : Requirement.ALWAYS;
            Effect first = setting();
            if (onlyTo[first.subject] < 0 && !oneIn(3)) {
                for (int state = 0; state < switches[first.subject]; state++) {
                    triggers.add(new Trigger(where, needs, new Effect[] {Effect.set(first.subject, state)}));
                }
            } else {
                triggers.add(new Trigger(where, needs, oneIn(3) ? effects(1) : new Effect[] {first}));
            }
        }
        return triggers;
    }

    private Effect[] effects(int rarity) {
        Effect[] effects = new Effect[oneIn(rarity) ? 1 + random.nextInt(2) : 0];
        for (int i = 0; i < effects.length; i++) {
            effects[i] = automatic.isEmpty() || oneIn(2)
                    ? setting()
                    : Effect.take(automatic.get(random.nextInt(automatic.size())));
        }
        return effects;
    }

    private Effect setting() {
        int index = random.nextInt(switches.length);
        return Effect.set(index, onlyTo[index] >= 0 ? onlyTo[index] : random.nextInt(switches[index]));
    }

    private Requirement requirement() {
        if (oneIn(6)) {
            return Requirement.atLeast(1 + random.nextInt(2), List.of(requirement(), requirement(), requirement()));
        }
        if (oneIn(4)) {
            return Requirement.item(random.nextInt(2), oneIn(4) ? 2 : 1);
        }
        int index = random.nextInt(switches.length);
        return Requirement.switchIn(index, 1 + random.nextInt((1 << switches[index]) - 2));
    }

    private int[] items() {
        return random.ints(random.nextInt(3), 0, 2).toArray();
    }

    private int[] somePlaces() {
        return random.ints(oneIn(4) ? 2 : 1, 0, places).distinct().toArray();
    }

    private int place() {
        return random.nextInt(places);
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }
}
