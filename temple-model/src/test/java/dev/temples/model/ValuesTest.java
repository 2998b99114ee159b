package dev.temples.model;

import static dev.temples.model.Sketch.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void everySpellingOfAnItemIsThatItem() {
        assertThat(Stream.of("KEY", " small_key ", "Small Key").map(Item::of)).containsOnly(Item.SMALL_KEY);
        assertThat(Stream.of("boss-key", "BIG_KEY", "Master Key").map(Item::of)).containsOnly(Item.BOSS_KEY);
        assertThat(Item.of("ICE_ROD")).isEqualTo(Item.of("ice-rod")).hasSameHashCodeAs(Item.of("ice-rod"));
        assertThat(Item.of("Skull Key").isSpent()).isFalse();
    }

    @Test
    void aRoomHandsOutOnlyWhatItsTypeAllows() {
        TempleBuilder builder = Temple.builder("loot");
        List<RoomType> types = List.of(RoomType.LOOT, RoomType.MONSTER, RoomType.KEY, RoomType.MASTER, RoomType.CAMP);
        for (RoomType type : types) {
            builder.room(at(0, types.indexOf(type)), type)
                    .contents(Loot.of(Item.MAP))
                    .drops(Loot.of(Item.BOMB))
                    .keyId("Master");
        }

        assertThat(builder.build().rooms())
                .extracting(room -> room.loot().items())
                .containsExactly(
                        List.of(Item.MAP),
                        List.of(Item.BOMB),
                        List.of(Item.BOSS_KEY),
                        List.of(Item.PEGASUS),
                        List.of());
    }

    @Test
    void aCopyIsEqualUntilItIsChanged() {
        TempleBuilder builder =
                Sketch.of("E-kLm*K-B-M").theme("dust").properties(GameData.EMPTY.with("music", "a.ogg"));
        builder.edit(at(0, 2))
                .sealed(false)
                .questId("dishes")
                .chore(Chore.of("grime", 3).titled("Wash up"));
        Temple temple = builder.build();

        assertThat(temple.toBuilder().build()).isEqualTo(temple);
        assertThat(temple.toBuilder().remove(at(0, 5)).build()).isNotEqualTo(temple);
    }

    @Test
    void aPositionReadsWhatItWrites() {
        Position odd = new Position("East: wing, upper", 3, 12);

        assertThat(Position.parse(odd.toString())).contains(odd);
        assertThat(Stream.of("1F", "1F:1", ":1,2", "1F:a,2", "1,2").map(Position::parse))
                .allMatch(Optional::isEmpty);
    }

    @Test
    void propertiesAreTyped() {
        GameData data = GameData.of(Map.of("level", 3, "tags", List.of("wet"), "dark", true, "speed", 1.5));

        assertThat(data.getInt("level")).hasValue(3);
        assertThat(data.getList("tags", String.class)).containsExactly("wet");
        assertThat(data.getBoolean("dark")).contains(true);
        assertThat(data.getString("absent")).isEmpty();
        assertThatThrownBy(() -> data.getInt("speed")).hasMessage("Property speed is not an int: 1.5");
        assertThatThrownBy(() -> data.getString("level")).hasMessage("Property level is not a String: 3");
    }

    @Test
    void theBuilderRefusesWhatWouldLoseALockOrARoom() {
        assertThatThrownBy(() -> Sketch.of("E").room(at(0, 0), RoomType.KEY))
                .hasMessageContaining("already a room at 1F:0,0");
        assertThatThrownBy(() -> Sketch.of("E").edit(at(0, 0)).needs(Direction.EAST, Item.BOMB))
                .hasMessageContaining("kept item");
        TempleBuilder lockedEntrance = Sketch.of("E");
        lockedEntrance.edit(at(0, 0)).stairsLock(StairsLock.SMALL);
        assertThatThrownBy(lockedEntrance::build).hasMessageContaining("no chest, stairs or teleport");
    }
}
