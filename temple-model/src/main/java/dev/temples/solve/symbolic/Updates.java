package dev.temples.solve.symbolic;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;
import static dev.temples.solve.symbolic.Variables.NONE;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Effects, takings and payments as updates. */
final class Updates {
    private final LogicGraph graph;
    private final Variables variables;
    private final Diagrams sets;
    private final Formulas formulas;
    /** Like additions are one, so that the diagrams remember their results. */
    private final Map<Long, Update.Addition> additions = new HashMap<>();

    Updates(LogicGraph graph, Variables variables, Diagrams sets, Formulas formulas) {
        this.graph = graph;
        this.variables = variables;
        this.sets = sets;
        this.formulas = formulas;
    }

    /** What making an action so many times in a row changes. */
    List<Update> of(Action action, int times) {
        if (action.kind() == Action.Kind.TAKE) {
            return List.of(taking(action.index(), times));
        }
        if (action.kind() != Action.Kind.OPEN && action.kind() != Action.Kind.WASTE) {
            return of(graph.effectsOf(action));
        }
        List<Update.Addition> added = new ArrayList<>(0);
        if (graph.costOf(action) != LogicGraph.FREE) {
            add(graph.costOf(action), (long) -times * graph.priceOf(action), added);
        }
        return List.of(new Update(
                FALSE, with(TRUE, action.kind() == Action.Kind.OPEN ? variables.locks[action.index()] : NONE), added));
    }

    /** A pickup that only sets bits of its own can be taken again harmlessly: a hero who took it has them already. */
    private List<Update> of(Effect[] effects) {
        List<Update> updates = new ArrayList<>(effects.length);
        for (Effect effect : effects) {
            Update update = effect.isTake()
                    ? taking(effect.subject, 1)
                    : new Update(formulas.switchIs(effect.subject, effect.state));
            int last = updates.size() - 1;
            if (effect.isTake()
                    && (variables.reads.setsSwitch(graph.pickups[effect.subject]) || !update.onlyGivesValues())) {
                updates.add(new Update(formulas.isTaken(effect.subject), update.values(), update.additions()));
            } else if (last >= 0 && updates.get(last).onlyGivesValues()) {
                updates.set(last, new Update(sets.after(updates.get(last).values(), update.values())));
            } else {
                updates.add(update);
            }
        }
        return updates;
    }

    /** Taking a pickup so many times. Its price and its items are one addition, as only the sum can pass the max. */
    Update taking(int index, int times) {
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
        List<Update.Addition> added = new ArrayList<>(0);
        for (int item : variables.counted) {
            add(item, (long) times * (pickup.spentAmount(item) - (pickup.cost == item ? pickup.price : 0)), added);
        }
        return new Update(FALSE, values, added);
    }

    private void add(int item, long amount, List<Update.Addition> added) {
        Counter counter = variables.counters[item];
        if (counter != null && amount != 0) {
            long cut = Math.max(-counter.most, Math.min(counter.most, amount));
            long key = cut * graph.spentItems + item;
            Update.Addition addition = additions.get(key);
            if (addition == null) {
                addition = new Update.Addition(additions.size(), counter, cut);
                additions.put(key, addition);
            }
            added.add(addition);
        }
    }

    private int with(int values, int variable) {
        return variable == NONE ? values : sets.and(values, sets.variable(variable));
    }
}
