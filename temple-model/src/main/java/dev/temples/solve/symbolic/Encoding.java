package dev.temples.solve.symbolic;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;
import static dev.temples.solve.symbolic.Variables.NONE;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.Zones;
import dev.temples.solve.method.Walker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A graph's actions as transitions between its zones. It must agree with {@link dev.temples.logic.State}. */
final class Encoding {
    final LogicGraph graph;
    final Zones zones;
    final Walker walker;
    final Variables variables;
    final Diagrams sets;
    final Formulas formulas;
    /** For each zone, the states that have won there. They allow no transition. */
    final int[] won;

    final List<List<Transition>> leaving = new ArrayList<>();
    final List<List<Transition>> entering = new ArrayList<>();

    Encoding(LogicGraph graph, Variables variables, Diagrams sets) {
        this.graph = graph;
        this.variables = variables;
        this.sets = sets;
        zones = Zones.of(graph);
        walker = new Walker(graph, zones);
        formulas = new Formulas(graph, variables, sets);
        won = new int[zones.count];
        for (int zone = 0; zone < zones.count; zone++) {
            leaving.add(new ArrayList<>());
            entering.add(new ArrayList<>());
        }
        for (Goal goal : graph.goals) {
            int zone = zones.of(goal.place());
            won[zone] = sets.or(won[zone], formulas.holds(goal.needs()));
        }
        addTriggers();
        addPickups();
        addLocks();
        addWays();
        if (graph.start.restart != null) {
            int[] updates = updates(graph.start.restart);
            for (int zone = 0; zone < zones.count; zone++) {
                add(Action.RESTART, NONE, zone, zones.of(graph.start.place), TRUE, LogicGraph.FREE, updates);
            }
        }
    }

    private void addTriggers() {
        for (int i = 0; i < graph.triggers.length; i++) {
            Trigger trigger = graph.triggers[i];
            addAt(
                    trigger.places,
                    Action.trigger(i),
                    formulas.holds(trigger.needs),
                    LogicGraph.FREE,
                    updates(trigger.effects));
        }
    }

    private void addPickups() {
        for (int i = 0; i < graph.pickups.length; i++) {
            Pickup pickup = graph.pickups[i];
            int guard = formulas.holds(pickup.needs);
            guard = variables.pickups[i] == NONE ? guard : sets.and(guard, sets.literal(variables.pickups[i], false));
            addAt(pickup.places, Action.take(i), guard, pickup.cost, new int[] {FALSE, taking(i)});
        }
    }

    private void addLocks() {
        for (int i = 0; i < graph.locks.length; i++) {
            int[] updates = {FALSE, sets.variable(variables.locks[i])};
            int shut = sets.literal(variables.locks[i], false);
            addAt(graph.locks[i].places, Action.open(i), shut, graph.locks[i].cost, updates);
        }
    }

    private void addWays() {
        for (int i = 0; i < graph.ways.length; i++) {
            Way way = graph.ways[i];
            if (!zones.isInside(way)) {
                int guard = formulas.holds(way.needs);
                for (int lock : way.locks) {
                    guard = sets.and(guard, sets.variable(variables.locks[lock]));
                }
                add(
                        Action.go(i),
                        way.from,
                        zones.of(way.from),
                        zones.of(way.to),
                        guard,
                        LogicGraph.FREE,
                        updates(way.effects));
            }
        }
    }

    private void addAt(int[] places, Action action, int guard, int cost, int[] updates) {
        for (int place : places) {
            add(action, place, zones.of(place), zones.of(place), guard, cost, updates);
        }
    }

    private void add(Action action, int place, int from, int to, int guard, int cost, int[] updates) {
        boolean changes = from != to;
        for (int i = 1; i < updates.length; i += 2) {
            changes |= updates[i] != TRUE;
        }
        int ifFree = sets.without(guard, won[from]);
        if (changes && ifFree != FALSE) {
            Transition transition =
                    new Transition(action, place, from, to, sets.and(ifFree, formulas.canPay(cost)), ifFree, updates);
            leaving.get(from).add(transition);
            entering.get(to).add(transition);
        }
    }

    /** A pickup that sets no switch can be taken again harmlessly: a hero who took it has its items already. */
    int[] updates(Effect[] effects) {
        int[] updates = new int[2 * effects.length];
        int size = 0;
        for (Effect effect : effects) {
            boolean onlyOnce = effect.isTake() && variables.setsSwitch(graph.pickups[effect.subject]);
            int values = effect.isTake() ? taking(effect.subject) : formulas.switchIs(effect.subject, effect.state);
            if (!onlyOnce && size > 0 && updates[size - 2] == FALSE) {
                updates[size - 1] = sets.after(updates[size - 1], values);
            } else {
                updates[size++] = onlyOnce ? sets.variable(variables.pickups[effect.subject]) : FALSE;
                updates[size++] = values;
            }
        }
        return Arrays.copyOf(updates, size);
    }

    /** The values that taking a pickup gives. */
    int taking(int index) {
        Pickup pickup = graph.pickups[index];
        int values = with(TRUE, variables.pickups[index]);
        for (int item : pickup.kept) {
            values = with(values, variables.kept[item]);
        }
        for (int item : pickup.unlimited) {
            values = with(values, variables.unlimited[item]);
        }
        for (Effect effect : pickup.effects) {
            values = sets.after(values, formulas.switchIs(effect.subject, effect.state));
        }
        return values;
    }

    private int with(int values, int variable) {
        return variable == NONE ? values : sets.and(values, sets.variable(variable));
    }
}
