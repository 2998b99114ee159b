package dev.temples.solve.stages;

import static dev.temples.solve.symbolic.Diagrams.TRUE;

import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Offer;
import dev.temples.solve.method.Question;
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

    final List<StageArc> arcs = new ArrayList<>();
    /** By zone, the numbers of its arcs. */
    final int[][] leaving;

    final int[][] entering;
    /** By counter, the arcs that test it or may change it, and those that leave a goal which it can spoil. */
    final int[][] concerned;
    /** By zone, when standing there wins. */
    final Requirement[] won;

    final BitSet goalZones = new BitSet();
    /** The counters that some test wants to be 0. */
    private final BitSet negated = new BitSet();
    /**
     * The facts that may hurt a hero who wants to win: they cost something, change the setting, or make a test fail. A
     * hero with more of the others can do all that a poorer one can, unless a win comes first.
     */
    final BitSet risky = new BitSet();

    final Set<StageShortcut> fired = new HashSet<>();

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
        leaving = LogicGraph.lists(size);
        entering = LogicGraph.lists(size);
        concerned = LogicGraph.lists(facts.counters);
        won = new Requirement[size];
        Arrays.fill(won, Requirement.NEVER);
        for (Goal goal : graph.goals) {
            int zone = zones.of(goal.place());
            won[zone] = Requirement.either(won[zone], facts.test(goal.needs()));
            negated.or(Facts.countersOf(won[zone], true));
            goalZones.set(zone);
        }
        for (List<Offer> offers : Offer.byZone(graph, zones, budget)) {
            for (Offer offer : offers) {
                add(offer);
            }
        }
        for (int pickup : question.optional) {
            add(new Offer(graph, Action.take(pickup), Offer.ANYWHERE, beforeStart, beforeStart));
        }
        add(new StageArc(
                null, beforeStart, zones.of(question.start.place()), Requirement.ALWAYS, LogicGraph.NONE, List.of()));
        risky.or(factsThatChange(negated));
    }

    /** The stage in which the question's plays begin. */
    Stage first() {
        return new Stage(this, question.start, beforeStart);
    }

    void workOn(StageArc arc) {
        if (arc.offer != null) {
            arc.offer.workOn(budget);
        }
    }

    /** The facts that are among some counters, or change one. */
    BitSet factsThatChange(BitSet counters) {
        BitSet found = new BitSet();
        for (int fact = facts.first; fact < facts.counters; fact++) {
            found.set(fact, facts.changedBy(fact).intersects(counters));
        }
        return found;
    }

    private void add(Offer offer) {
        int cost = graph.costOf(offer.action());
        List<Requirement> tests = new ArrayList<>();
        for (int lock : graph.locksOf(offer.action())) {
            tests.add(Requirement.item(facts.ofLock(lock), 1));
        }
        tests.add(facts.canPay(cost));
        tests.add(facts.test(offer.needs()));
        BitSet gained = new BitSet();
        if (offer.is(Action.Kind.OPEN)) {
            gained.set(facts.ofLock(offer.index()));
        }
        List<StageArc.Assignment> changes = new ArrayList<>(0);
        for (Effect effect : offer.effects()) {
            int fact = effect.isTake() ? facts.ofPickup(effect.subject) : facts.ofSwitch(effect.subject);
            if (fact == Facts.NONE) {
                int values = effect.isTake() ? TRUE : facts.settings[effect.subject][effect.state];
                if (values != TRUE) {
                    changes.add(new StageArc.Assignment(Facts.NONE, values));
                }
            } else if (!gained.get(fact)) {
                gained.set(fact);
                if (facts.values[fact] != TRUE) {
                    changes.add(new StageArc.Assignment(fact, facts.values[fact]));
                    risky.set(fact);
                }
            }
        }
        if (cost != LogicGraph.FREE) {
            risky.or(gained);
        }
        Requirement test = Requirement.atLeast(tests.size(), tests);
        if (test != Requirement.NEVER && (offer.to() != offer.from() || !gained.isEmpty() || !changes.isEmpty())) {
            add(new StageArc(offer, offer.from(), offer.to(), test, Graphs.members(gained), changes));
        }
    }

    private void add(StageArc arc) {
        budget.spend(4L * arc.test.size);
        int number = arcs.size();
        arcs.add(arc);
        leaving[arc.from] = Graphs.with(leaving[arc.from], number);
        entering[arc.to] = Graphs.with(entering[arc.to], number);
        BitSet counters = Facts.countersOf(arc.test, true);
        negated.or(counters);
        counters.or(Facts.countersOf(arc.test, false));
        counters.or(Facts.countersOf(won[arc.from], true));
        for (int fact : arc.facts) {
            counters.or(facts.changedBy(fact));
        }
        for (int counter : Graphs.members(counters)) {
            concerned[counter] = Graphs.with(concerned[counter], number);
        }
    }
}
