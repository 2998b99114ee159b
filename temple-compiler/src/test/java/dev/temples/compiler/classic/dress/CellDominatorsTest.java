package dev.temples.compiler.classic.dress;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CellDominatorsTest {
    @Property(tries = 300, seed = "1")
    void agreeWithWalkingRoundEachCell(@ForAll long seed) {
        CellGraph graph = new CellGraph(CrowdedDungeons.of(seed));
        for (CellNode shut : graph.nodes) {
            ReachedCells around = graph.without(List.of(shut));
            for (CellNode goal : graph.nodes) {
                assertThat(graph.dominators.canAvoid(shut, goal)).isEqualTo(around.has(goal));
                assertThat(graph.dominators.of(goal).contains(shut))
                        .isEqualTo(graph.open.has(goal) && !around.has(goal));
            }
        }
    }
}
