package dev.temples.world;

import dev.temples.model.Dungeon;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An item as it is counted: one dungeon's small keys are not another's, nor those of the outside. */
public record ScopedItem(Item item, Optional<String> dungeon) {
    static ScopedItem outside(Item item) {
        return new ScopedItem(item, Optional.empty());
    }

    /** What an item's name means in a cell or on a tile. */
    public static ScopedItem at(Temple temple, Position where, Item item) {
        Optional<Dungeon> here = temple.dungeonAt(where);
        return here.isPresent() && here.get().own().contains(item)
                ? new ScopedItem(item, Optional.of(here.get().name()))
                : outside(item);
    }

    /** An item as a thing hands it out or, with no thing, as it is brought. */
    public static ScopedItem of(Temple temple, @Nullable Thing source, Item item) {
        return source == null ? outside(item) : at(temple, source.tile(), item);
    }

    // Written out because a record's own equals and hashCode are slow in a cold JVM.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScopedItem that && item.equals(that.item) && dungeon.equals(that.dungeon);
    }

    @Override
    public int hashCode() {
        return item.hashCode() * 31 + dungeon.hashCode();
    }
}
