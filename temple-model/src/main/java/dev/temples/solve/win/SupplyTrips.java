package dev.temples.solve.win;

import dev.temples.solve.budget.Budget;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Plans round trips from the home that end with more of some spent item than they began with, and no fewer of any. */
final class SupplyTrips {
    /** A zone being looked into: what the hero had before entering it, and how long the plan was then. */
    private static final class Visit {
        final int[] stockBefore;
        final int planned;
        final Iterator<Edge> onward;

        Visit(int[] stock, int planned, List<Edge> onward) {
            stockBefore = stock.clone();
            this.planned = planned;
            this.onward = onward.iterator();
        }
    }

    private SupplyTrips() {}

    /** The edges to pass, in order, taking all on the way. It looks at no more than this many zones. */
    static List<Edge> plan(Explorer explorer, int horizon, Budget budget) {
        ZoneState at = explorer.at;
        CheapestWays ways = new CheapestWays(explorer, true, horizon, budget);
        Map<Integer, List<Edge>> onward = new HashMap<>();
        for (Edge edge : ways.arrivals.values()) {
            int parent = explorer.isHome(edge.from) ? ZoneGraph.NONE : edge.from;
            List<Edge> edges = onward.get(parent);
            if (edges == null) {
                edges = new ArrayList<>();
                onward.put(parent, edges);
            }
            edges.add(edge);
        }
        budget.spend((2L + at.stock.length / 4) * ways.arrivals.size());

        List<Edge> plan = new ArrayList<>();
        int[] stock = at.stock.clone();
        Deque<Visit> visits = new ArrayDeque<>();
        visits.push(new Visit(stock, 0, onward.getOrDefault(ZoneGraph.NONE, List.of())));
        while (!visits.isEmpty()) {
            Visit visit = visits.element();
            if (!visit.onward.hasNext()) {
                undoUnlessItPaid(visits.pop(), stock, plan);
                continue;
            }
            Edge edge = visit.onward.next();
            if (!at.isShut(edge) || stock[edge.cost] > 0) {
                visits.push(new Visit(stock, plan.size(), onward.getOrDefault(edge.to, List.of())));
                plan.add(edge);
                for (int item = 0; item < stock.length; item++) {
                    stock[item] += at.lyingIn(edge.to, item) - (at.isShut(edge) && edge.cost == item ? 1 : 0);
                }
            }
        }
        return plan;
    }

    private static void undoUnlessItPaid(Visit visit, int[] stock, List<Edge> plan) {
        boolean gained = false;
        boolean lost = false;
        for (int item = 0; item < stock.length; item++) {
            gained |= stock[item] > visit.stockBefore[item];
            lost |= stock[item] < visit.stockBefore[item];
        }
        if (lost || !gained) {
            System.arraycopy(visit.stockBefore, 0, stock, 0, stock.length);
            plan.subList(visit.planned, plan.size()).clear();
        }
    }
}
