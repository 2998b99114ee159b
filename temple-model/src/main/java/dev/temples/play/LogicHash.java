package dev.temples.play;

import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.logic.State;
import dev.temples.logic.Stock;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import java.util.Arrays;

/**
 * A hash of all that the solver would be asked about a hero. Unlike the other hashes it may change between releases,
 * which costs a patched run only a proof.
 */
final class LogicHash extends ValueHash {
    private LogicHash() {
        super(new Digest());
    }

    static long of(LogicGraph graph) {
        LogicHash hash = new LogicHash();
        hash.addAll(graph.stocks, graph.switches, graph.ways, graph.locks, graph.pickups, graph.triggers);
        hash.addAll(graph.goals, graph.start.restarts, graph.aims.endless);
        return hash.digest.value();
    }

    static String of(long graph, State state) {
        LogicHash hash = new LogicHash();
        hash.addAll(graph, state.place(), state.taken(), state.opened());
        for (int i = 0; i < state.graph.switches.length; i++) {
            hash.addAll(state.stateOf(i));
        }
        for (int i = 0; i < state.graph.spentItems; i++) {
            hash.addAll(state.spent(i));
        }
        return hash.digest.hex();
    }

    @Override
    void addPart(Object value) {
        if (value instanceof Integer number) {
            digest.add(number);
        } else if (value instanceof Object[] parts) {
            addAll(Arrays.asList(parts));
        } else if (value instanceof Way way) {
            addAll(way.from, way.to, way.locks, way.needs, way.effects);
        } else if (value instanceof Requirement test) {
            addAll(test.kind, test.subject, test.count, test.states, test.fewer, test.parts);
        } else if (value instanceof Effect effect) {
            addAll(effect.subject, effect.state);
        } else if (value instanceof Pickup it) {
            addAll(it.places, it.needs, it.cost, it.price, it.spent, it.spentAmounts, it.kept, it.keptAmounts);
            addAll(it.unlimited, it.effects, it.refills);
        } else if (value instanceof WayLock lock) {
            addAll(lock.cost, lock.price, lock.places);
        } else if (value instanceof Trigger trigger) {
            addAll(trigger.places, trigger.needs, trigger.effects);
        } else if (value instanceof Goal goal) {
            addAll(goal.place(), goal.needs());
        } else if (value instanceof Restart restart) {
            addAll(String.valueOf(restart.from), restart.needs, restart.to, restart.effects);
        } else if (value instanceof Stock stock) {
            addAll(stock.max, stock.wastedIn);
        } else {
            digest.add(value instanceof int[] numbers ? Arrays.toString(numbers) : value.toString());
        }
    }
}
