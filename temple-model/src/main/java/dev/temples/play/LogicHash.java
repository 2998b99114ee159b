package dev.temples.play;

import dev.temples.internal.Graphs;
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

/**
 * A hash of all that the solver would be asked about a hero. Unlike the other hashes it may change between releases,
 * which costs a patched run only a proof.
 */
final class LogicHash {
    private final Digest digest = new Digest();

    private LogicHash() {}

    static long of(LogicGraph graph) {
        LogicHash hash = new LogicHash();
        hash.add(graph.switches).add(graph.aims.endless ? 1 : 0, graph.stocks.length, graph.ways.length);
        hash.add(graph.locks.length, graph.pickups.length, graph.triggers.length, graph.goals.length);
        for (Stock stock : graph.stocks) {
            hash.add(stock.max).digest.add(stock.wastedIn.toString());
        }
        for (Way way : graph.ways) {
            hash.add(way.from, way.to).add(way.locks).add(way.needs).add(way.effects);
        }
        for (WayLock lock : graph.locks) {
            hash.add(lock.cost, lock.price).add(lock.places);
        }
        for (Pickup it : graph.pickups) {
            hash.add(it.places)
                    .add(it.needs)
                    .add(it.cost, it.price, it.refills ? 1 : 0)
                    .add(it.effects);
            hash.add(it.spent)
                    .add(it.spentAmounts)
                    .add(it.kept)
                    .add(it.keptAmounts)
                    .add(it.unlimited);
        }
        for (Trigger trigger : graph.triggers) {
            hash.add(trigger.places).add(trigger.needs).add(trigger.effects);
        }
        for (Goal goal : graph.goals) {
            hash.add(goal.place()).add(goal.needs());
        }
        for (Restart restart : graph.start.restarts) {
            hash.add(restart.needs).add(restart.to).add(restart.effects).digest.add(String.valueOf(restart.from));
        }
        return hash.digest.value();
    }

    static String of(long graph, State state) {
        LogicHash hash = new LogicHash();
        hash.add(Graphs.members(state.taken()))
                .add(Graphs.members(state.opened()))
                .add(state.place());
        for (int i = 0; i < state.graph.switches.length; i++) {
            hash.add(state.stateOf(i));
        }
        for (int i = 0; i < state.graph.spentItems; i++) {
            hash.add(state.spent(i));
        }
        return hash.digest.add(graph).hex();
    }

    private LogicHash add(int... numbers) {
        digest.add(numbers.length);
        for (int number : numbers) {
            digest.add(number);
        }
        return this;
    }

    private LogicHash add(Requirement test) {
        add(test.kind.name().hashCode(), test.subject, test.count, test.fewer ? 1 : 0, test.parts.length);
        digest.add(test.states);
        for (Requirement part : test.parts) {
            add(part);
        }
        return this;
    }

    private LogicHash add(Effect[] effects) {
        digest.add(effects.length);
        for (Effect effect : effects) {
            add(effect.subject, effect.state);
        }
        return this;
    }
}
