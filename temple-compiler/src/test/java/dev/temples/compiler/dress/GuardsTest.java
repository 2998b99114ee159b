package dev.temples.compiler.dress;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GuardsTest {
    @Property(tries = 300, seed = "1")
    void agreeWithWalkingRoundEachCell(@ForAll long seed) {
        CellGraph graph = new CellGraph(CrowdedDungeons.of(seed));
        for (Site shut : graph.sites) {
            Reach around = graph.without(List.of(shut));
            for (Site goal : graph.sites) {
                assertThat(graph.guards.canAvoid(shut, goal)).isEqualTo(around.has(goal));
                assertThat(graph.guards.of(goal).contains(shut)).isEqualTo(graph.open.has(goal) && !around.has(goal));
            }
        }
    }
}
