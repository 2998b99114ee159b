package dev.temples.solve.missable;

import dev.temples.internal.Graphs;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Restart;
import dev.temples.logic.State;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.Plan;
import dev.temples.solve.counts.Parts;
import dev.temples.solve.counts.Prospects;
import dev.temples.solve.method.Play;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Wanted;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Finds each pickup that must stay obtainable and does not.
 *
 * <p>They are asked about together: what is taken stays taken, so if having all of them stays in reach, then having each
 * does. A group that fails is split, and only a question about a single pickup ever blames it.
 */
public final class Missable {
    /**
     * A pickup that can be missed.
     *
     * @param play one that is not closing, and after which the pickup cannot be had
     * @param beforeClosing whether some play takes it without closing, so that only such plays count
     */
    public record Miss(int pickup, Play play, boolean beforeClosing) {}

    private static final Play AT_ONCE = new Play(List.of(), List.of(), true);

    private final LogicGraph graph;
    private final State start;
    private final Budget budget;
    private final boolean shortens;
    private final Zones zones;
    private final BitSet automatic = new BitSet();
    private final Map<Integer, Miss> missed = new TreeMap<>();
    /** The pickups that no play takes without closing. */
    private final BitSet late = new BitSet();

    private Missable(LogicGraph graph, boolean shortens, Budget budget) {
        this.graph = graph;
        this.shortens = shortens;
        this.budget = budget;
        start = State.start(graph);
        zones = Zones.of(graph);
        for (Way way : graph.ways) {
            addAutomatic(way.effects);
        }
        for (Trigger trigger : graph.triggers) {
            addAutomatic(trigger.effects);
        }
        for (Restart restart : graph.start.restarts) {
            addAutomatic(restart.effects);
        }
    }

    private void addAutomatic(Effect[] effects) {
        for (Effect effect : effects) {
            if (effect.isTake()) {
                automatic.set(effect.subject);
            }
        }
    }

    /** In the order of the pickups. Unless it {@code shortens}, a play may go on past its fatal action. */
    public static List<Miss> of(LogicGraph graph, boolean shortens, Budget budget) {
        return graph.aims.unmissable.length == 0 ? List.of() : new Missable(graph, shortens, budget).find();
    }

    private List<Miss> find() {
        BitSet mayBeEarly = new Prospects(start, graph.start.optional, true, budget).pickups;
        BitSet early = new BitSet();
        for (int pickup : graph.aims.unmissable) {
            (mayBeEarly.get(pickup) ? early : late).set(pickup, !start.isTaken(pickup));
        }
        ask(early, true);
        ask(late, false);
        return new ArrayList<>(missed.values());
    }

    private void ask(BitSet pickups, boolean beforeClosing) {
        BitSet group = (BitSet) pickups.clone();
        while (dropMissed(group)) {
            Wanted wanted = new Wanted(Graphs.members(group), beforeClosing);
            if (wanted.pickups.length == 1) {
                askAlone(wanted);
                return;
            }
            BitSet suspects = suspects(wanted);
            if (suspects.isEmpty()) {
                return;
            }
            if (suspects.equals(group)) {
                suspects.clear(wanted.pickups[wanted.pickups.length / 2], graph.pickups.length);
                ask(suspects, beforeClosing);
            } else {
                for (int pickup : Graphs.members(suspects)) {
                    if (!missed.containsKey(pickup)) {
                        askAlone(new Wanted(new int[] {pickup}, beforeClosing));
                    }
                }
            }
            group.andNot(suspects);
        }
    }

    /** Whether any are left. */
    private boolean dropMissed(BitSet group) {
        for (int pickup : missed.keySet()) {
            group.clear(pickup);
        }
        return !group.isEmpty();
    }

    /** None if having all stays in reach. Otherwise those that are plainly out of reach after some play, or else all. */
    private BitSet suspects(Wanted wanted) {
        Plan plan = plan(wanted);
        BitSet all = new BitSet();
        State lost = start;
        if (plan.canWin(start)) {
            if (!plan.canLose()) {
                return all;
            }
            lost = plan.anyLoss().end(start);
        }
        for (int pickup : wanted.pickups) {
            all.set(pickup);
        }
        BitSet plainly = (BitSet) all.clone();
        plainly.andNot(new Prospects(lost, LogicGraph.NONE, wanted.beforeClosing, budget).pickups);
        return plainly.isEmpty() ? all : plainly;
    }

    private void askAlone(Wanted wanted) {
        int pickup = wanted.pickups[0];
        Plan plan = plan(wanted);
        boolean inReach = plan.canWin(start);
        if (!inReach
                && wanted.beforeClosing
                && (graph.start.optional.length == 0 || AnyStart.reaching(new Parts(graph), wanted, budget) == null)) {
            late.set(pickup);
        } else if (!inReach && !start.isClosing()) {
            missed.put(pickup, new Miss(pickup, AT_ONCE, wanted.beforeClosing));
        } else if (plan.canLose()) {
            Miss miss = new Miss(pickup, shortens ? plan.loss() : plan.anyLoss(), wanted.beforeClosing);
            missed.put(pickup, miss);
            addTwins(miss);
        }
    }

    /**
     * A hero who can take one of two free pickups that lie in one zone and ask the same can take the other instead, and
     * closes by neither where there is no goal. So a play that takes neither loses both by the same action.
     */
    private void addTwins(Miss miss) {
        Pickup lost = graph.pickups[miss.pickup()];
        BitSet taken = miss.play().end(start).taken();
        budget.spend(graph.aims.unmissable.length);
        for (int index : graph.aims.unmissable) {
            Pickup other = graph.pickups[index];
            if (!taken.get(index)
                    && !automatic.get(index)
                    && !automatic.get(miss.pickup())
                    && zoneOf(lost) >= 0
                    && zoneOf(lost) == zoneOf(other)
                    && lost.needs.isSameAs(other.needs)) {
                missed.putIfAbsent(index, new Miss(index, miss.play(), miss.beforeClosing()));
            }
        }
    }

    /** The one zone in which a free pickup is taken, if that has no goal; otherwise -1. */
    private int zoneOf(Pickup pickup) {
        int zone = pickup.price > 0 || pickup.places.length == 0 ? -1 : zones.of(pickup.places[0]);
        for (int place : pickup.places) {
            zone = zones.of(place) == zone && graph.goalsAt(place).length == 0 ? zone : -1;
        }
        return zone;
    }

    private Plan plan(Wanted wanted) {
        return new Plan(new Question(start, graph.start.optional, wanted), budget);
    }
}
