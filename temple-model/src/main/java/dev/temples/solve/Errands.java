package dev.temples.solve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Plans round trips from the home that end with more keys or Bombs than they began with, and no fewer of the other. */
final class Errands {
    /** A zone being looked into: what the hero had before entering it, and how long the plan was then. */
    private record Visit(int keysBefore, int bombsBefore, int planned, Iterator<Edge> onward) {}

    private Errands() {}

    /** The edges to pass, in order, taking all loot on the way. */
    static List<Edge> plan(Explorer explorer, Budget budget) {
        Situation at = explorer.at;
        CheapestWays ways = new CheapestWays(explorer, true, budget);
        Map<Integer, List<Edge>> onward = new HashMap<>();
        for (int zone : ways.zones) {
            Edge edge = ways.arrivalAt(zone);
            int parent = explorer.isHome(edge.from) ? Board.NONE : edge.from;
            List<Edge> edges = onward.get(parent);
            if (edges == null) {
                edges = new ArrayList<>();
                onward.put(parent, edges);
            }
            edges.add(edge);
        }
        budget.spend(2 * ways.zones.size());
        List<Edge> plan = new ArrayList<>();
        int[] purse = at.purse.clone();
        Deque<Visit> visits = new ArrayDeque<>();
        visits.push(visit(purse, 0, onward.getOrDefault(Board.NONE, List.of())));
        while (!visits.isEmpty()) {
            Visit visit = visits.element();
            if (!visit.onward().hasNext()) {
                undoUnlessItPaid(visits.pop(), purse, plan);
                continue;
            }
            Edge edge = visit.onward().next();
            if (!at.isShut(edge) || purse[edge.opener] > 0) {
                visits.push(visit(purse, plan.size(), onward.getOrDefault(edge.to, List.of())));
                plan.add(edge);
                purse[edge.opener] -= at.isShut(edge) ? 1 : 0;
                purse[Board.KEY] += at.lyingIn(edge.to, Board.KEY);
                purse[Board.BOMB] += at.lyingIn(edge.to, Board.BOMB);
            }
        }
        return plan;
    }

    private static Visit visit(int[] purse, int planned, List<Edge> onward) {
        return new Visit(purse[Board.KEY], purse[Board.BOMB], planned, onward.iterator());
    }

    private static void undoUnlessItPaid(Visit visit, int[] purse, List<Edge> plan) {
        int keys = purse[Board.KEY] - visit.keysBefore();
        int bombs = purse[Board.BOMB] - visit.bombsBefore();
        if (keys < 0 || bombs < 0 || keys + bombs == 0) {
            purse[Board.KEY] = visit.keysBefore();
            purse[Board.BOMB] = visit.bombsBefore();
            plan.subList(visit.planned(), plan.size()).clear();
        }
    }
}
