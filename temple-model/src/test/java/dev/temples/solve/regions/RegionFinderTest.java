package dev.temples.solve.regions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.internal.Graphs;
import dev.temples.solve.budget.Budget;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Temples small enough for a plain search have few loops, so the search of regions is also held to every subset. */
class RegionFinderTest {
    private static final int NODES = 11;

    @Property(tries = 600, seed = "4", shrinking = ShrinkingMode.OFF)
    void findsARegionExactlyWhenThereIsOne(@ForAll Random random) {
        RegionProblem problem = problem(random);
        List<int[]> costs = IntStream.range(0, 1 << NODES)
                .mapToObj(bits -> BitSet.valueOf(new long[] {bits}))
                .filter(nodes -> isRegion(problem, nodes))
                .map(nodes -> cost(problem, nodes))
                .toList();

        for (int keys = -3; keys <= 3; keys++) {
            for (int bombs = -2; bombs <= 2; bombs++) {
                int[] limit = {keys, bombs};
                Predicate<int[]> fits = cost -> cost[0] <= limit[0] && cost[1] <= limit[1];
                boolean exists = costs.stream().anyMatch(fits);
                // With no first try, the measures are weighed wherever the search must branch.
                for (int firstTry : new int[] {Integer.MAX_VALUE, 0}) {
                    BitSet found = finder(problem, keys, bombs).find(firstTry, Integer.MAX_VALUE);
                    assertThat(found != null).isEqualTo(exists);
                    assertThat(found == null || (isRegion(problem, found) && fits.test(cost(problem, found))))
                            .isTrue();
                }
                assertThat(!exists || finder(problem, keys, bombs).find(90) != null)
                        .as("found after giving up")
                        .isTrue();
                Statistics.label("found").collect(exists);
            }
        }
        Statistics.label("found").coverage(covers -> covers.check(true).percentage(share -> share > 20 && share < 80));
    }

    private static RegionFinder finder(RegionProblem problem, int keys, int bombs) {
        return new RegionFinder(problem, 0, new long[] {keys, bombs}, Budget.unlimited());
    }

    private static RegionProblem problem(Random random) {
        RegionProblem problem = new RegionProblem(NODES, 2);
        for (int node = 1; node < NODES; node++) {
            problem.cost[0][node] = random.nextInt(4);
            problem.cost[1][node] = random.nextInt(5) / 3;
            problem.required.set(node, random.nextInt(25) == 0);
            problem.forbidden.set(node, random.nextInt(12) == 0);
        }
        int loops = random.nextInt(9);
        for (int arc = 1; arc < NODES + loops; arc++) {
            int to = arc < NODES ? arc : random.nextInt(NODES);
            int from = random.nextInt(Math.min(arc, NODES));
            boolean forced = random.nextInt(10) == 0;
            problem.connect(from, to, forced, forced ? RegionProblem.NONE : random.nextInt(4) / 3);
            if (random.nextInt(4) > 0) {
                problem.connect(to, from, random.nextInt(10) == 0, RegionProblem.NONE);
            }
        }
        return problem;
    }

    private static boolean isRegion(RegionProblem problem, BitSet nodes) {
        if (!nodes.get(0)
                || nodes.intersects(problem.forbidden)
                || !problem.required.stream().allMatch(nodes::get)) {
            return false;
        }
        BitSet reached = new BitSet();
        reached.set(0);
        Deque<Integer> pending = new ArrayDeque<>(List.of(0));
        while (!pending.isEmpty()) {
            for (RegionProblem.Arc arc : problem.arcs.get(pending.pop())) {
                if (!reached.get(arc.to()) && (nodes.get(arc.to()) || arc.forced())) {
                    reached.set(arc.to());
                    pending.push(arc.to());
                }
            }
        }
        return reached.equals(nodes);
    }

    private static int[] cost(RegionProblem problem, BitSet nodes) {
        int[] cost = new int[2];
        for (int node : Graphs.members(nodes)) {
            cost[0] += (int) problem.cost[0][node];
            cost[1] += (int) problem.cost[1][node];
            for (RegionProblem.Arc arc : problem.arcs.get(node)) {
                if (arc.from() == node && nodes.get(arc.to()) && arc.saves() != RegionProblem.NONE) {
                    cost[arc.saves()]--;
                }
            }
        }
        return cost;
    }
}
