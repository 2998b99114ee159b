package dev.temples.solve.counts;

import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.State;
import dev.temples.logic.Stock;
import dev.temples.logic.Trigger;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reads;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Leaves no count and no amount in a graph whose spent items are paid one at a time, and are never tested, wasted or
 * refilled.
 *
 * <ul>
 *   <li>A max goes if all that is left to take fits under it, so that nothing is ever lost; or if it is enough for all
 *       that is left to pay, so that a hero who loses some can pay for everything with or without the max.
 *   <li>An amount becomes so many entries, but no more than could be paid or are asked for: more allow nothing more.
 *   <li>What refills and gives nothing is a trigger.
 * </ul>
 */
final class Units {
    /** More entries than this would cost the other methods more than the amounts cost the diagrams. */
    private static final int MOST_ADDED = 10_000;

    private Units() {}

    static @Nullable Rewriting of(Question question) {
        LogicGraph graph = question.graph;
        Demands[] demands = Demands.of(question.start);
        Rewriting result = new Rewriting(question);
        for (int item = 0; item < graph.spentItems; item++) {
            if (demands[item].inAmounts || demands[item].endless || !hasIdleMax(question.start, item, demands[item])) {
                return null;
            }
            result.parts.stocks.set(item, Stock.PLAIN);
        }
        int[] uses = new int[graph.spentItems];
        for (Pickup pickup : graph.pickups) {
            count(pickup.cost, uses);
        }
        for (int i = 0; i < graph.locks.length; i++) {
            count(graph.locks[i].cost, uses);
        }
        int[] asked = new Reads(graph).kept;
        long added = 0;
        for (int i = 0; i < graph.pickups.length; i++) {
            Pickup pickup = graph.pickups[i];
            long spent = size(pickup.spent, pickup.spentAmounts, uses);
            long kept = size(pickup.kept, pickup.keptAmounts, asked);
            added += spent + kept - pickup.spent.length - pickup.kept.length;
            if (added > MOST_ADDED || (pickup.refills && spent > 0)) {
                return null;
            }
            if (pickup.refills && pickup.effects.length > 0) {
                result.add(new Trigger(pickup.places, pickup.needs, pickup.effects), Action.take(i));
            }
            result.parts.pickups.set(
                    i,
                    new Pickup(
                            pickup.refills ? LogicGraph.NONE : pickup.places,
                            pickup.needs,
                            pickup.cost,
                            entries(pickup.spent, pickup.spentAmounts, uses),
                            entries(pickup.kept, pickup.keptAmounts, asked),
                            pickup.unlimited,
                            pickup.effects));
        }
        return result.asking(question.wanted);
    }

    /** The count at the start must also be the one that follows from what is taken and open. */
    private static boolean hasIdleMax(State start, int item, Demands demands) {
        LogicGraph graph = start.graph;
        if (!graph.isCounted(item)) {
            return true;
        }
        long follows = 0;
        long toCome = 0;
        for (int i = 0; i < graph.pickups.length; i++) {
            Pickup pickup = graph.pickups[i];
            if (start.isTaken(i)) {
                follows += pickup.spentAmount(item) - (pickup.cost == item ? pickup.price : 0);
            } else {
                toCome += pickup.spentAmount(item);
            }
        }
        for (int i = 0; i < graph.locks.length; i++) {
            follows -= start.isOpen(i) && graph.locks[i].cost == item ? graph.locks[i].price : 0;
        }
        return follows == start.spent(item) && Math.min(follows + toCome, demands.enough()) <= graph.stocks[item].max;
    }

    private static void count(int cost, int[] uses) {
        if (cost != LogicGraph.FREE) {
            uses[cost]++;
        }
    }

    private static long size(int[] items, int[] amounts, int[] most) {
        long size = 0;
        for (int i = 0; i < items.length; i++) {
            size += Math.min(amounts[i], most[items[i]]);
        }
        return size;
    }

    private static int[] entries(int[] items, int[] amounts, int[] most) {
        int[] entries = new int[(int) size(items, amounts, most)];
        for (int i = 0, filled = 0; i < items.length; i++) {
            int end = filled + Math.min(amounts[i], most[items[i]]);
            Arrays.fill(entries, filled, end, items[i]);
            filled = end;
        }
        return entries;
    }
}
