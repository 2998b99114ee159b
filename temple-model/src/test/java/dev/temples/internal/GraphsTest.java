package dev.temples.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class GraphsTest {
    @Test
    void aSearchFindsShortestPathsAndCanBeUsedAgain() {
        BreadthFirst search = BreadthFirst.of(new int[][] {{1, 2}, {3}, {4}, {4}, {}, {0}}, 0);

        assertThat(search.nodes()).containsExactly(0, 1, 2, 3, 4);
        assertThat(search.pathTo(4)).containsExactly(0, 2, 4);
        assertThat(search.edge(2)).isEqualTo(1);
        assertThat(search.pathTo(5)).isEmpty();
        assertThat(search.clear().start(5).nodes()).containsExactly(5);
        assertThat(search.parent(4)).isEqualTo(BreadthFirst.NONE);
    }

    @Test
    void aGateDominatesExactlyWhatItsRemovalCutsOff() {
        Random random = new Random(1);
        for (int round = 0; round < 2_000; round++) {
            int nodes = 1 + random.nextInt(14);
            int[][] graph = new int[nodes][];
            for (int node = 0; node < nodes; node++) {
                graph[node] = random.ints(random.nextInt(4), 0, nodes).toArray();
            }
            int root = random.nextInt(nodes);
            Dominators tree = new Dominators(graph, root);
            BreadthFirst all = BreadthFirst.of(graph, root);
            for (int gate = 0; gate < nodes; gate++) {
                int[][] cut = graph.clone();
                cut[gate] = new int[0];
                BreadthFirst without = BreadthFirst.of(cut, root);
                for (int node = 0; node < nodes; node++) {
                    boolean expected = all.has(node) && (node == gate || !without.has(node));
                    if (tree.dominates(gate, node) != expected) {
                        throw new AssertionError("Round " + round + ": " + gate + " over " + node);
                    }
                }
            }
        }
    }

    @Test
    void aDeepGraphNeedsNoStack() {
        int nodes = 200_000;
        int[][] corridor = new int[nodes][];
        for (int node = 0; node < nodes; node++) {
            corridor[node] = new int[] {(node + 1) % nodes, node / 2};
        }

        assertThat(new Dominators(corridor, 0).parent(nodes - 1)).isEqualTo(nodes - 2);
    }
}
