package dev.temples.solve.counts;

import dev.temples.internal.Graphs;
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
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** A graph's parts, to be changed and added to. What was there keeps its number. */
public final class GraphParts {
    public int places;
    public int keptItems;
    public int[] switches;
    public int startPlace;
    public int[] optional;
    public Effect[] startEffects;
    public Aims aims;

    public final List<Stock> stocks;
    public final List<Way> ways;
    public final List<WayLock> locks;
    public final List<Pickup> pickups;
    public final List<Trigger> triggers;
    public final List<Goal> goals;
    public final List<Restart> restarts;

    public GraphParts(LogicGraph graph) {
        places = graph.places;
        keptItems = graph.keptItems;
        switches = graph.switches;
        startPlace = graph.start.place;
        optional = graph.start.optional;
        startEffects = graph.start.effects;
        aims = graph.aims;
        stocks = new ArrayList<>(Arrays.asList(graph.stocks));
        ways = new ArrayList<>(Arrays.asList(graph.ways));
        locks = new ArrayList<>(Arrays.asList(graph.locks));
        pickups = new ArrayList<>(Arrays.asList(graph.pickups));
        triggers = new ArrayList<>(Arrays.asList(graph.triggers));
        goals = new ArrayList<>(Arrays.asList(graph.goals));
        restarts = new ArrayList<>(Arrays.asList(graph.start.restarts));
    }

    public LogicGraph build() {
        Start start = new Start(startPlace, optional, restarts, startEffects);
        return new LogicGraph(places, stocks, keptItems, switches, ways, locks, pickups, triggers, goals, start, aims);
    }

    /** Has a pickup hand out one of a kept item too. */
    public void mark(int pickup, int item) {
        Pickup old = pickups.get(pickup);
        pickups.set(pickup, old.withKept(Graphs.with(old.kept, item), Graphs.with(old.keptAmounts, 1)));
    }

    /** Replaces each test of an item or a switch, in every requirement. */
    void replaceTests(UnaryOperator<Requirement> change) {
        ways.replaceAll(way -> way.withNeeds(way.needs.replacing(change)));
        pickups.replaceAll(pickup -> pickup.withTaking(pickup.places, pickup.needs.replacing(change), pickup.cost));
        triggers.replaceAll(trigger -> new Trigger(trigger.places, trigger.needs.replacing(change), trigger.effects));
        goals.replaceAll(goal -> new Goal(goal.place(), goal.needs().replacing(change)));
        restarts.replaceAll(
                restart -> new Restart(restart.from, restart.needs.replacing(change), restart.to, restart.effects));
    }
}
