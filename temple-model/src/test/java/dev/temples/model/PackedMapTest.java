package dev.temples.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PackedMapTest {
    private static final Position START = new Position("hall", 0, 0);
    private static final Tiles FLOOR = new Tiles(0, 0, 2, 3);
    private static final TileMap MAP = new TileMap(
            List.of(new Level("hall", FLOOR)),
            List.of(new Area(START, List.of(FLOOR), Optional.empty(), Condition.not(Condition.has(Item.MAP)))),
            List.of(),
            List.of(),
            START,
            List.of());

    @Test
    void unpackingGivesTheMapAgain() {
        assertThat(PackedMap.unpack(PackedMap.pack(MAP))).isEqualTo(MAP);
    }

    @Test
    void aTextWithFewerOrMoreFieldsIsRefusedWithItsCure() {
        String packed = PackedMap.pack(MAP);

        for (String other : List.of("", packed.substring(0, packed.length() - 2), packed + "0 ")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> PackedMap.unpack(other))
                    .withMessageContaining("generate the classes again");
        }
    }
}
