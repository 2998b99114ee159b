package dev.temples.moves;

import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Thing;
import java.util.List;
import java.util.Optional;

/**
 * All that must be known to {@linkplain Hero#resuming(dev.temples.model.Temple, Snapshot) resume} a hero.
 *
 * @param taken the rooms whose loot is gone
 * @param used the finales entered and, on a map, the loot that is gone and the switches that have opened their doors
 * @param brought the part of {@code mayBring} that the hero came with
 * @param switches the switches' states; one that is left out is in its first
 * @param counts what is in hand of the items that have a max or can be wasted. For one that is left out, the hero has
 *     what was taken less what was paid, as far as they can hold it.
 * @param checkpoint the cell or tile of the hero's checkpoint
 */
public record Snapshot(
        Position position,
        List<Position> taken,
        List<Thing> used,
        List<Lock> opened,
        List<Item> brought,
        List<Setting> switches,
        boolean enteredBossRoom,
        boolean enteredMasterRoom,
        List<Count> counts,
        Optional<Position> checkpoint) {
    /** How many of an item are in hand: of a dungeon's own, or else of the outside's. */
    public record Count(Item item, Optional<String> dungeon, int count) {}

    /** Copies the lists. */
    public Snapshot {
        taken = List.copyOf(taken);
        used = List.copyOf(used);
        opened = List.copyOf(opened);
        brought = List.copyOf(brought);
        switches = List.copyOf(switches);
        counts = List.copyOf(counts);
    }

    /** One with no counts and no checkpoint. */
    public Snapshot(
            Position position,
            List<Position> taken,
            List<Thing> used,
            List<Lock> opened,
            List<Item> brought,
            List<Setting> switches,
            boolean enteredBossRoom,
            boolean enteredMasterRoom) {
        this(
                position,
                taken,
                used,
                opened,
                brought,
                switches,
                enteredBossRoom,
                enteredMasterRoom,
                List.of(),
                Optional.empty());
    }
}
