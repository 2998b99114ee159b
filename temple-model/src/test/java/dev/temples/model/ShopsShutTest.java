package dev.temples.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.solve.mechanics.RandomMechanics;
import dev.temples.world.Shops;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShopsShutTest {
    @Test
    void sharesOnlyWhatWiringAnewWouldGive() {
        int shops = 0;
        for (int seed = 0; seed < 400; seed++) {
            Temple temple = new RandomMechanics(seed, 12, 2).build();
            TempleBuilder builder = temple.toBuilder();
            for (Room shop : temple.rooms(RoomType.SHOP)) {
                shops++;
                builder.edit(shop.position())
                        .type(RoomType.EMPTY)
                        .name(shop.title())
                        .automatic(false)
                        .onTake(List.of());
            }
            Temple rebuilt = builder.build();

            Temple shut = Shops.shut(temple);

            assertThat(shut).isEqualTo(rebuilt);
            assertThat(shut.locks()).isEqualTo(rebuilt.locks());
            for (Room room : rebuilt.rooms()) {
                assertThat(shut.room(room.position())).isEqualTo(room);
                assertThat(shut.exits(room.position())).isEqualTo(rebuilt.exits(room.position()));
            }
        }
        assertThat(shops).isGreaterThan(40);
    }
}
