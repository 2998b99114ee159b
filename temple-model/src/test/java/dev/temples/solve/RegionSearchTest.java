package dev.temples.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Temples small enough for a plain search have few loops, so the search of regions is also held to every subset. */
class RegionSearchTest {
    private static final int NODES = 11;

    @Property(tries = 600, seed = "4", shrinking = ShrinkingMode.OFF)
    void findsARegionExactlyWhenThereIsOne(@ForAll Random random) {
        Terrain terrain = terrain(random);
        List<int[]> costs = IntStream.range(0, 1 << NODES)
                .mapToObj(bits -> BitSet.valueOf(new long[] {bits}))
                .filter(nodes -> isRegion(terrain, nodes))
                .map(nodes -> cost(terrain, nodes))
                .toList();

        for (int keys = -3; keys <= 3; keys++) {
            for (int bombs = -2; bombs <= 2; bombs++) {
                int[] limit = {keys, bombs};
                Predicate<int[]> fits = cost -> cost[0] <= limit[0] && cost[1] <= limit[1];
                Optional<BitSet> found =
                        RegionSearch.within(terrain, 0, keys, bombs, Budget.unlimited(), Integer.MAX_VALUE);

                assertThat(found.isPresent()).isEqualTo(costs.stream().anyMatch(fits));
                found.ifPresent(nodes -> assertThat(isRegion(terrain, nodes) && fits.test(cost(terrain, nodes)))
                        .isTrue());
                if (found.isPresent()) {
                    assertThat(RegionSearch.within(terrain, 0, keys, bombs, Budget.unlimited(), 40))
                            .as("after giving up")
                            .isPresent();
                }
                Statistics.label("found").collect(found.isPresent());
            }
        }
        Statistics.label("found").coverage(covers -> covers.check(true).percentage(share -> share > 20 && share < 80));
    }

    private static Terrain terrain(Random random) {
        Terrain terrain = new Terrain(NODES);
        for (int node = 1; node < NODES; node++) {
            terrain.cost[Board.KEY][node] = random.nextInt(4);
            terrain.cost[Board.BOMB][node] = random.nextInt(5) / 3;
            terrain.required.set(node, random.nextInt(25) == 0);
            terrain.forbidden.set(node, random.nextInt(12) == 0);
        }
        for (int arc = 1; arc < NODES + 7; arc++) {
            int to = arc < NODES ? arc : random.nextInt(NODES);
            int from = random.nextInt(Math.min(arc, NODES));
            boolean forced = random.nextInt(10) == 0;
            terrain.connect(from, to, forced, forced ? Board.NONE : random.nextInt(4) / 3);
            if (random.nextInt(4) > 0) {
                terrain.connect(to, from, random.nextInt(10) == 0, Board.NONE);
            }
        }
        return terrain;
    }

    private static boolean isRegion(Terrain terrain, BitSet nodes) {
        if (!nodes.get(0)
                || nodes.intersects(terrain.forbidden)
                || !terrain.required.stream().allMatch(nodes::get)) {
            return false;
        }
        BitSet reached = new BitSet();
        reached.set(0);
        Deque<Integer> pending = new ArrayDeque<>(List.of(0));
        while (!pending.isEmpty()) {
            for (Terrain.Arc arc : terrain.arcs.get(pending.pop())) {
                if (!reached.get(arc.to()) && (nodes.get(arc.to()) || arc.forced())) {
                    reached.set(arc.to());
                    pending.push(arc.to());
                }
            }
        }
        return reached.equals(nodes);
    }

    private static int[] cost(Terrain terrain, BitSet nodes) {
        int[] cost = new int[Board.OPENERS];
        for (int node : Graphs.members(nodes)) {
            cost[Board.KEY] += terrain.cost[Board.KEY][node];
            cost[Board.BOMB] += terrain.cost[Board.BOMB][node];
            for (Terrain.Arc arc : terrain.arcs.get(node)) {
                if (arc.from() == node && nodes.get(arc.to()) && arc.saves() != Board.NONE) {
                    cost[arc.saves()]--;
                }
            }
        }
        return cost;
    }
}
