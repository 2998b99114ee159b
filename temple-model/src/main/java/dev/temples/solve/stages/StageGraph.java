package dev.temples.solve.stages;

import static dev.temples.solve.symbolic.Diagrams.TRUE;

import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Offer;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reads;
import dev.temples.solve.symbolic.Diagrams;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A question's actions as arcs between zones. It must agree with {@link State}. */
final class StageGraph {
    /** A play may have a stage for each fact, and each stage has a number for each zone and counter. */
    private static final long MOST_CELLS = 20_000_000;

    final Question question;
    final Budget budget;
    final Diagrams sets;
    final Zones zones;
    final Facts facts;
    /** One more zone, in which the optional pickups lie and from which an arc leads to the start. */
    final int beforeStart;
    /** How many zones there are with that one. */
    final int size;

    final List<Arc> arcs = new ArrayList<>();
    /** By zone, the numbers of its arcs. */
    final int[][] leaving;

    final int[][] entering;
    /** By counter, the arcs that test it or may change it, and those that leave a goal which it can spoil. */
    final int[][] concerned;
    /** By zone, when standing there wins. */
    final Test[] won;

    final BitSet goalZones = new BitSet();
    /** The counters that some test wants to be 0. */
    final BitSet negated = new BitSet();
    /**
     * The facts that may hurt a hero who wants to win: they cost something, change the setting, or make a test fail. A
     * hero with more of the others can do all that a poorer one can, unless a win comes first.
     */
    final BitSet risky = new BitSet();

    final Set<Shortcut> fired = new HashSet<>();

    private final LogicGraph graph;

    /** Gives up if the graph is too large. */
    StageGraph(Question question, Budget budget) {
        this.question = question;
        this.budget = budget;
        graph = question.graph;
        budget.spend(graph.places + graph.ways.length);
        sets = new Diagrams(budget);
        zones = Zones.of(graph);
        facts = new Facts(question.start, sets);
        beforeStart = zones.count;
        size = beforeStart + 1;
        if ((long) facts.counters * (facts.counters + size) > MOST_CELLS || facts.bits > Diagrams.MOST_VARIABLES) {
            throw new Budget.Exhausted();
        }
        leaving = lists(size);
        entering = lists(size);
        concerned = lists(facts.counters);
        won = new Test[size];
        Arrays.fill(won, Test.NEVER);
        for (Goal goal : graph.goals) {
            int zone = zones.of(goal.place());
            won[zone] = Test.atLeast(1, List.of(won[zone], facts.test(goal.needs())));
            won[zone].addCounters(Test.Kind.LACKS, negated);
            goalZones.set(zone);
        }
        List<List<Offer>> offers = Offer.byZone(graph, zones);
        for (int zone = 0; zone < zones.count; zone++) {
            for (Offer offer : offers.get(zone)) {
                add(zone, offer);
            }
        }
        for (int pickup : question.optional) {
            add(beforeStart, Offer.taking(graph, pickup, Offer.ANYWHERE, beforeStart));
        }
        add(new Arc(null, beforeStart, zones.of(question.start.place()), Test.ALWAYS, LogicGraph.NONE, List.of()));
        risky.or(factsThatChange(negated));
    }

    /** The stage in which the question's plays begin. */
    Stage first() {
        return new Stage(this, question.start, beforeStart);
    }

    void workOn(Arc arc) {
        if (budget.keepsCosts() && arc.offer != null) {
            budget.workOn(arc.offer.place, Reads.switchesOf(graph, arc.offer.action));
        }
    }

    /** The facts that are among some counters, or change one. */
    BitSet factsThatChange(BitSet counters) {
        BitSet found = new BitSet();
        for (int fact = facts.first; fact < facts.counters; fact++) {
            boolean changes = counters.get(fact);
            for (int item : facts.items[fact]) {
                changes |= counters.get(item);
            }
            for (int other : facts.implied[fact]) {
                changes |= counters.get(other);
            }
            found.set(fact, changes);
        }
        return found;
    }

    private void add(int zone, Offer offer) {
        Action action = offer.action;
        List<Test> tests = new ArrayList<>();
        int[] gained = LogicGraph.NONE;
        int cost = LogicGraph.FREE;
        if (action.kind() == Action.Kind.GO) {
            for (int lock : graph.ways[action.index()].locks) {
                tests.add(Test.has(facts.ofLock(lock), 1));
            }
        } else if (action.kind() == Action.Kind.OPEN) {
            gained = new int[] {facts.ofLock(action.index())};
            cost = graph.locks[action.index()].cost;
        } else if (action.kind() == Action.Kind.TAKE) {
            cost = graph.pickups[action.index()].cost;
        }
        tests.add(facts.canPay(cost));
        tests.add(facts.test(offer.needs));
        List<Arc.Change> changes = new ArrayList<>(0);
        for (Effect effect : offer.effects) {
            int fact = effect.isTake() ? facts.ofPickup(effect.subject) : facts.ofSwitch(effect.subject);
            if (fact == Facts.NONE) {
                int values = effect.isTake() ? TRUE : facts.setting(effect.subject, effect.state);
                if (values != TRUE) {
                    changes.add(new Arc.Change(Facts.NONE, values));
                }
            } else if (!contains(gained, fact)) {
                gained = Graphs.with(gained, fact);
                if (facts.values[fact] != TRUE) {
                    changes.add(new Arc.Change(fact, facts.values[fact]));
                    risky.set(fact);
                }
            }
        }
        if (cost != LogicGraph.FREE) {
            risky.set(gained[0]);
        }
        Test test = Test.all(tests);
        if (test != Test.NEVER && (offer.to != zone || gained.length + changes.size() > 0)) {
            add(new Arc(offer, zone, offer.to, test, gained, changes));
        }
    }

    private void add(Arc arc) {
        budget.spend(4L * arc.test.size);
        int number = arcs.size();
        arcs.add(arc);
        leaving[arc.from] = Graphs.with(leaving[arc.from], number);
        entering[arc.to] = Graphs.with(entering[arc.to], number);
        BitSet counters = new BitSet();
        arc.test.addCounters(Test.Kind.LACKS, counters);
        negated.or(counters);
        arc.test.addCounters(Test.Kind.HAS, counters);
        won[arc.from].addCounters(Test.Kind.LACKS, counters);
        for (int fact : arc.facts) {
            counters.set(fact);
            for (int item : facts.items[fact]) {
                counters.set(item);
            }
            for (int other : facts.implied[fact]) {
                counters.set(other);
            }
        }
        for (int counter : Graphs.members(counters)) {
            concerned[counter] = Graphs.with(concerned[counter], number);
        }
    }

    private static boolean contains(int[] values, int wanted) {
        for (int value : values) {
            if (value == wanted) {
                return true;
            }
        }
        return false;
    }

    private static int[][] lists(int count) {
        int[][] lists = new int[count][];
        Arrays.fill(lists, LogicGraph.NONE);
        return lists;
    }
}
