package dev.temples.solve.counts;

import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Zones;

/**
 * Pickups that are free, lie in one zone with no goal, ask the same, and are taken only by choice. A hero who can take
 * one of them can take another instead, and closes by neither.
 */
public final class TwinPickups {
    private static final int ALONE = -1;

    private final LogicGraph graph;
    private final int[] zoneOf;

    public TwinPickups(LogicGraph graph) {
        this.graph = graph;
        Zones zones = Zones.of(graph);
        zoneOf = new int[graph.pickups.length];
        for (int i = 0; i < zoneOf.length; i++) {
            Pickup pickup = graph.pickups[i];
            int zone = pickup.price > 0 || pickup.places.length == 0 ? ALONE : zones.of(pickup.places[0]);
            for (int place : pickup.places) {
                zone = zones.of(place) == zone && graph.goalsAt(place).length == 0 ? zone : ALONE;
            }
            zoneOf[i] = zone;
        }
        for (Effect effect : graph.effects) {
            if (effect.isTake()) {
                zoneOf[effect.subject] = ALONE;
            }
        }
    }

    public boolean are(int one, int other) {
        return zoneOf[one] != ALONE
                && zoneOf[one] == zoneOf[other]
                && graph.pickups[one].needs.isSameAs(graph.pickups[other].needs);
    }
}
