package dev.temples.solve.counts;

import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.logic.Stock;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reduction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Leaves out the spent items that the hero can fetch wherever they are asked for. Their prices become free and their
 * tests true, but for those above the max, which nobody meets.
 *
 * <p>No requirement may ask for fewer of such an item, and no goal or restart may test it. So each play of the graph is
 * one of the smaller graph, less its wasting. The other way round, each place that asks for the item must have {@link
 * Errands} that supply it, from pickups that give nothing but items that are left out. Put before each move that needs
 * them, those change nothing that the smaller graph can see. Any of three supplies will do:
 *
 * <ul>
 *   <li>a pickup that refills, which is taken until the hero has enough;
 *   <li>pickups that hold, with what is in hand at the start, {@linkplain Demands#enough enough} for all demands, if the
 *       max allows as much and nothing uses the item up without end. Until some is lost to the max, what is in hand and
 *       what is left of them meet all that is left to pay. Afterwards what is in hand does alone;
 *   <li>{@link DoorKeys} that never run short.
 * </ul>
 *
 * <p>A lock that has become free is left out too, if it can be opened from the start of each of its ways.
 *
 * <p>An errand may take a wanted pickup that the smaller play leaves. That never hinders having all that is wanted, so
 * it could only make a loss false: a single wanted pickup is no supply, and a loss of several is no more than a hint.
 */
public final class FreeItems implements Reduction {
    private final Question question;
    private final LogicGraph graph;
    private final Budget budget;
    private final Demands[] demands;
    private final BitSet free = new BitSet();
    private final Zones zones;
    private final BitSet leftOut = new BitSet();
    private @Nullable DoorKeys doorKeys;
    private @Nullable Certainties certain;
    private Question smaller;

    private FreeItems(Question question, Budget budget) {
        this.question = question;
        this.budget = budget;
        graph = question.graph;
        demands = Demands.of(question.start);
        zones = Zones.of(graph);
        smaller = question;
    }

    /** Null if it would leave out nothing that is counted or asked for. */
    public static @Nullable FreeItems of(Question question, Budget budget) {
        FreeItems reduction = new FreeItems(question, budget);
        return reduction.reduce() ? reduction : null;
    }

    private boolean reduce() {
        BitSet matters = new BitSet();
        for (int item = 0; item < demands.length; item++) {
            Demands of = demands[item];
            matters.set(item, graph.isCounted(item) || of.inAmounts || !of.all.isEmpty());
            free.set(item, !of.negated && !of.testedAnywhere);
        }
        for (int before = -1; before != free.cardinality(); ) {
            before = free.cardinality();
            for (int item : Graphs.members(free)) {
                free.set(item, isKey(item) ? doorKeys().neverRunShort(item, supplies(item)) : isSupplied(item));
            }
        }
        if (!free.intersects(matters)) {
            return false;
        }
        smaller = new Question(carried(question.start, without()), question.optional, question.wanted);
        return true;
    }

    private boolean isKey(int item) {
        Demands of = demands[item];
        return !graph.isCounted(item) && !of.inAmounts && !of.buys && !of.all.isEmpty();
    }

    private boolean isSupplied(int item) {
        BitSet supplies = supplies(item);
        BitSet supplied = new BitSet();
        for (Demands.Demand demand : demands[item].all) {
            int place = demand.place();
            boolean isIdle = demand.lock() == Demands.NO_LOCK
                    ? !certain().mayStandIn(place)
                    : certain().isOpen(demand.lock(), place);
            if (!isIdle && !supplied.get(zones.of(place))) {
                Errands errands = new Errands(
                        graph,
                        place,
                        lock -> certain().isOpen(lock, place),
                        needs -> certain().holds(needs, place),
                        budget);
                if (!isSupplied(item, errands, supplies)) {
                    return false;
                }
                supplied.set(zones.of(place));
            }
        }
        return true;
    }

    private boolean isSupplied(int item, Errands errands, BitSet supplies) {
        long supply = question.start.spent(item);
        BitSet counted = question.start.taken();
        budget.spend(errands.sources.size());
        for (Errands.Source source : errands.sources) {
            if (supplies.get(source.pickup()) && !counted.get(source.pickup())) {
                if (graph.pickups[source.pickup()].refills) {
                    return true;
                }
                supply += graph.pickups[source.pickup()].spentAmount(item);
                counted.set(source.pickup());
            }
        }
        return !demands[item].endless && Math.min(supply, graph.stocks[item].max) >= demands[item].enough();
    }

    /** The pickups that an errand for an item may take. */
    private BitSet supplies(int item) {
        BitSet supplies = new BitSet();
        budget.spend(graph.pickups.length);
        for (int i = 0; i < graph.pickups.length; i++) {
            Pickup pickup = graph.pickups[i];
            boolean supplying = pickup.spentAmount(item) > 0 && Errands.onlyGives(pickup);
            for (int given : pickup.spent) {
                supplying &= free.get(given);
            }
            supplies.set(i, supplying);
        }
        if (question.wanted != null && question.wanted.pickups.length == 1) {
            supplies.clear(question.wanted.pickups[0]);
        }
        return supplies;
    }

    private Certainties certain() {
        if (certain == null) {
            certain = new Certainties(question.start, budget);
        }
        return certain;
    }

    private DoorKeys doorKeys() {
        if (doorKeys == null) {
            doorKeys = new DoorKeys(question.start, zones, certain(), budget);
        }
        return doorKeys;
    }

    private LogicGraph without() {
        GraphParts parts = new GraphParts(graph);
        for (int item : Graphs.members(free)) {
            parts.stocks.set(item, Stock.PLAIN);
        }
        freeLocks(parts);
        for (int i = 0; i < graph.pickups.length; i++) {
            Pickup pickup = graph.pickups[i];
            if (isFree(pickup.cost)) {
                pickup = pickup.withTaking(
                        ifPayable(pickup.places, pickup.cost, pickup.price), pickup.needs, LogicGraph.FREE);
            }
            int[] spent = LogicGraph.NONE;
            int[] amounts = LogicGraph.NONE;
            for (int entry = 0; entry < pickup.spent.length; entry++) {
                if (!free.get(pickup.spent[entry])) {
                    spent = Graphs.with(spent, pickup.spent[entry]);
                    amounts = Graphs.with(amounts, pickup.spentAmounts[entry]);
                }
            }
            parts.pickups.set(i, pickup.withSpent(spent, amounts));
        }
        parts.replaceTests(test -> {
            if (test.kind != Requirement.Kind.SPENT || !free.get(test.subject)) {
                return test;
            }
            return test.count <= graph.stocks[test.subject].max ? Requirement.ALWAYS : Requirement.NEVER;
        });
        return parts.build();
    }

    private void freeLocks(GraphParts parts) {
        for (int i = 0; i < graph.locks.length; i++) {
            WayLock lock = graph.locks[i];
            leftOut.set(i, isFree(lock.cost) && lock.price <= graph.stocks[lock.cost].max);
        }
        for (Way way : graph.ways) {
            for (int lock : way.locks) {
                boolean opensHere = false;
                for (int place : graph.locks[lock].places) {
                    opensHere |= place == way.from;
                }
                leftOut.set(lock, leftOut.get(lock) && (opensHere || certain().isOpen(lock, way.from)));
            }
        }
        for (int i = 0; i < graph.locks.length; i++) {
            WayLock lock = graph.locks[i];
            if (isFree(lock.cost)) {
                int[] places = leftOut.get(i) ? LogicGraph.NONE : ifPayable(lock.places, lock.cost, lock.price);
                parts.locks.set(i, new WayLock(LogicGraph.FREE, places));
            }
        }
        for (int i = 0; i < graph.ways.length; i++) {
            Way way = graph.ways[i];
            int[] locks = LogicGraph.NONE;
            for (int lock : way.locks) {
                locks = leftOut.get(lock) ? locks : Graphs.with(locks, lock);
            }
            parts.ways.set(i, new Way(way.from, way.to, locks, way.needs, way.effects));
        }
    }

    private boolean isFree(int cost) {
        return cost != LogicGraph.FREE && free.get(cost);
    }

    private int[] ifPayable(int[] places, int item, int price) {
        return price <= graph.stocks[item].max ? places : LogicGraph.NONE;
    }

    @Override
    public Question smaller() {
        return smaller;
    }

    @Override
    public State smaller(State state) {
        return carried(state, smaller.graph);
    }

    /** No play of the smaller graph opens a lock that is left out. */
    private State carried(State state, LogicGraph to) {
        BitSet opened = state.opened();
        opened.andNot(leftOut);
        return state.on(to, opened, state.switches());
    }

    @Override
    public GraphPlay original(GraphPlay found) {
        List<Action> play = new ArrayList<>();
        State state = question.start.with(found.brought());
        for (Action action : found.actions()) {
            for (int lock : graph.locksOf(action)) {
                state = state.isOpen(lock) ? state : afford(Action.open(lock), state, play);
            }
            // An errand may have taken a pickup already.
            if (action.kind() != Action.Kind.TAKE || !state.isTaken(action.index())) {
                state = afford(action, state, play);
            }
        }
        return new GraphPlay(found.brought(), play);
    }

    /** Fetching stops as soon as the action is allowed: a further errand could take the very pickup that it is for. */
    private State afford(Action action, State from, List<Action> play) {
        State state = from;
        for (int item = free.nextSetBit(0); item >= 0 && !state.allows(action); item = free.nextSetBit(item + 1)) {
            state = fetch(item, needed(item, action), state, play);
        }
        return make(action, state, play);
    }

    private int needed(int item, Action action) {
        int most = graph.costOf(action) == item ? graph.priceOf(action) : 0;
        for (Requirement test : graph.needsOf(action).tests()) {
            if (test.kind == Requirement.Kind.SPENT && test.subject == item && test.count <= graph.stocks[item].max) {
                most = Math.max(most, test.count);
            }
        }
        return most;
    }

    private State fetch(int item, int needed, State from, List<Action> play) {
        if (from.spent(item) >= needed) {
            return from;
        }
        Errands errands = new Errands(graph, from.place(), from::isOpen, from::holds, budget);
        BitSet supplies = supplies(item);
        State state = from;
        for (Errands.Source source : errands.sources) {
            if (state.spent(item) < needed && supplies.get(source.pickup()) && !state.isTaken(source.pickup())) {
                state = errands.walker.walk(state, source.place(), play);
                while (state.spent(item) < needed && !state.isTaken(source.pickup())) {
                    state = make(Action.take(source.pickup()), state, play);
                }
            }
        }
        return errands.walker.walk(state, from.place(), play);
    }

    private State make(Action action, State from, List<Action> play) {
        budget.spend(2);
        play.add(action);
        return from.after(action);
    }
}
