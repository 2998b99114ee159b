package dev.temples.world;

import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.model.Thing;
import java.util.List;

/** The rooms that sell Bombs without limit. */
public final class Shops {
    private Shops() {}

    /** Whether this loot is a shop's. */
    public static boolean sells(World world, Thing loot) {
        int place = world.number(loot.tile());
        return place >= 0 && world.places().get(place).room().type() == RoomType.SHOP;
    }

    /** The temple as a hero without gold finds it: each shop is an empty room of the same name. */
    public static Temple shut(Temple temple) {
        TempleBuilder copy = temple.toBuilder();
        for (Room shop : temple.rooms(RoomType.SHOP)) {
            copy.edit(shop.position())
                    .type(RoomType.EMPTY)
                    .name(shop.title())
                    .automatic(false)
                    .onTake(List.of());
        }
        return copy.build();
    }
}
