package dev.temples.compiler.report;

import dev.temples.audit.Audit;
import dev.temples.model.Item;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.World;
import java.util.Optional;

/** A temple in figures. A lock counts once, however many ways it bars, and so does a locked chest. */
record Figures(int rooms, int floors, int smallKeys, int smallLocks, int bombs, int crackedWalls, int size) {

    static Figures of(Temple temple) {
        int crackedWalls = 0;
        int smallLocks = 0;
        for (Thing thing : World.of(temple).things()) {
            crackedWalls += thing.kind() != Thing.Kind.LOOT && thing.cost().equals(Optional.of(Item.BOMB)) ? 1 : 0;
            smallLocks += thing.cost().equals(Optional.of(Item.SMALL_KEY)) ? 1 : 0;
        }
        return new Figures(
                temple.rooms().size(),
                temple.floors().size(),
                temple.count(Item.SMALL_KEY),
                smallLocks,
                temple.count(Item.BOMB),
                crackedWalls,
                Audit.size(temple));
    }
}
