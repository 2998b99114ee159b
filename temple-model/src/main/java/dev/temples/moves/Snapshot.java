package dev.temples.moves;

import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Thing;
import java.util.List;

/**
 * All that must be known to {@linkplain Hero#resuming(dev.temples.model.Temple, Snapshot) resume} a hero.
 *
 * @param taken the rooms whose loot is gone
 * @param used on a map, the loot that is gone and the switches that have opened their doors
 * @param brought the part of {@code mayBring} that the hero came with
 * @param switches the switches' states; one that is left out is in its first
 */
public record Snapshot(
        Position position,
        List<Position> taken,
        List<Thing> used,
        List<Lock> opened,
        List<Item> brought,
        List<Setting> switches,
        boolean enteredBossRoom,
        boolean enteredMasterRoom) {
    /** Copies the lists. */
    public Snapshot {
        taken = List.copyOf(taken);
        used = List.copyOf(used);
        opened = List.copyOf(opened);
        brought = List.copyOf(brought);
        switches = List.copyOf(switches);
    }
}
