package dev.temples.model;

import static dev.temples.model.Sketch.at;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PassagesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            DOOR,         DOOR,         EMPTY, free,            free
            DOOR,         WALL,         EMPTY, none,            none
            BOMBABLE,     WALL,         EMPTY, none,            none
            LOCKED,       LOCKED,       EMPTY, key 0,           key 0
            LOCKED,       DOOR,         EMPTY, key 0,           free
            DOOR,         BOMBABLE,     EMPTY, Bomb 0,          Bomb 0
            LOCKED,       BOMBABLE,     EMPTY, Bomb 0,          Bomb 0
            MASTERLOCKED, BOMBABLE,     EMPTY, Bomb 0 master-key, Bomb 0
            MASTERLOCKED, LOCKED,       EMPTY, master-key,      key 0
            DOOR,         DOOR,         BOSS,  master-key,      free
            LOCKED,       LOCKED,       BOSS,  master-key,      free
            BOMBABLE,     BOMBABLE,     BOSS,  Bomb 0 master-key, Bomb 0
            LOCKED,       LOCKED,       PIT,   key 0,           none
            """)
    void bothEndsMakeTheDoor(Side near, Side far, RoomType beyond, String out, String back) {
        TempleBuilder builder = Sketch.of("E-.");
        builder.edit(at(0, 0)).side(Direction.EAST, near);
        builder.edit(at(0, 1)).side(Direction.WEST, far).type(beyond);
        Temple temple = builder.build();

        assertThat(describe(temple, at(0, 0))).isEqualTo(out);
        assertThat(describe(temple, at(0, 1))).isEqualTo(back);
    }

    @Test
    void aNeededItemComesOnTopOfTheSide() {
        TempleBuilder builder = Sketch.of("EL.");
        builder.edit(at(0, 0)).needs(Direction.EAST, Item.of("Lamp"));

        assertThat(describe(builder.build(), at(0, 0))).isEqualTo("key 0 Lamp");
        assertThat(describe(builder.build(), at(0, 1))).isEqualTo("key 0");
    }

    @Test
    void withWallsByDefaultOneEndMustNameTheSide() {
        TempleBuilder builder = Sketch.of("E-.-.-.").defaultSide(Side.WALL);
        builder.edit(at(0, 1)).side(Direction.EAST, Side.DOOR);
        builder.edit(at(0, 3)).needs(Direction.WEST, Item.of("Lamp"));
        Temple temple = builder.build();

        assertThat(temple.rooms())
                .extracting(room -> room.side(Direction.EAST))
                .containsExactly(Side.WALL, Side.DOOR, Side.DOOR, Side.WALL);
    }

    @Test
    void twinStairsShareASmallLockAndOtherStairsDoNot() {
        TempleBuilder builder = Temple.builder("stairs").defaultSide(Side.WALL);
        builder.room("2F", 0, 0, RoomType.STAIRS_DOWN).stairsLock(StairsLock.SMALL);
        builder.room("1F", 0, 0, RoomType.STAIRS_UP).stairsLock(StairsLock.SMALL);
        builder.room("B1", 0, 0, RoomType.STAIRS_UP).stairsLock(StairsLock.SMALL);
        Temple temple = builder.build();

        assertThat(temple.rooms())
                .extracting(room -> describe(temple, room.position()))
                .containsExactly("key 0", "key 1", "key 1");
    }

    @ParameterizedTest
    @CsvSource({
        "2F B1 10F 1F B2, B2 B1 1F 2F 10F",
        "2f b1 1f, b1 1f 2f",
        "2F Roof 1F, 2F Roof 1F",
        "2F 1F 01F, 2F 1F 01F"
    })
    void floorsClimbByNameOnlyIfEveryNameTellsItsStorey(String given, String climbing) {
        TempleBuilder builder = Temple.builder("floors");
        List.of(given.split(" ", -1)).forEach(builder::floor);

        assertThat(builder.build().floors()).extracting(Floor::name).containsExactly(climbing.split(" ", -1));
    }

    @Test
    void linksHaveDefaultTargets() {
        TempleBuilder builder = Temple.builder("links").floor("B1").floor("2F");
        builder.room(at(0, 0), RoomType.STAIRS_UP);
        builder.room(at(0, 1), RoomType.PIT).targetCell(4, 5);
        builder.room(at(0, 2), RoomType.TELEPORT).targetCell(0, 0);
        builder.room(at(0, 3), RoomType.TELEPORT).targetFloor("2F");
        builder.room(at(0, 4), RoomType.STAIRS_DOWN).targetFloor("2F");

        assertThat(builder.build().rooms())
                .extracting(room -> room.target().map(Position::toString).orElse("none"))
                .containsExactly("2F:0,0", "B1:4,5", "1F:0,0", "none", "2F:0,4");
    }

    private static String describe(Temple temple, Position from) {
        if (temple.exits(from).isEmpty()) {
            return "none";
        }
        Passage passage = temple.exits(from).get(0);
        Stream<String> lock = passage.lock().stream().map(shut -> shut.opener() + " " + shut.index());
        return passage.isFree()
                ? "free"
                : Stream.concat(lock, passage.needs().stream().map(Item::name)).collect(Collectors.joining(" "));
    }
}
