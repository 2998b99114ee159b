package dev.temples.compiler.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Chore;
import dev.temples.model.GameData;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargeTempleTest {
    @TempDir
    Path folder;

    private static SourcedTemple grid(int rooms, ObjIntConsumer<RoomBuilder> furnish) {
        TempleBuilder temple = Temple.builder("vast");
        for (int i = 0; i < rooms; i++) {
            furnish.accept(temple.room("1F", i / 60, i % 60, RoomType.MONSTER), i);
        }
        return Sourced.of(temple);
    }

    @Test
    void threeThousandRoomsWithMoreStringsThanAClassHolds() throws Exception {
        SourcedTemple source = grid(
                3_000,
                (room, i) -> room.id("r" + i)
                        .name("n" + i)
                        .questIds(
                                IntStream.range(0, 9).mapToObj(q -> q + "q" + i).toList())
                        .chore(Chore.of("b" + i, i)));
        JavaSource user = new JavaSource("game.User", """
                package game;
                /** Uses the class as an enum. */
                public interface User {
                    /** {@return the last room} */
                    static String last() {
                        VastRoom room = VastRoom.valueOf("R2999");
                        return room + " " + room.name() + " " + room.ordinal() + " " + room.compareTo(VastRoom.R0);
                    }
                }
                """);
        try (CompiledGame game = CompiledGame.of(folder, List.of(source), user)) {
            game.assertHolds(source);
            assertThat(game.call("User", "last")).isEqualTo("R2999 R2999 2999 1");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2_700, 3_000})
    void theLargestEnumAndTheLargestTempleCompileInEclipse(int rooms) throws Exception {
        SourcedTemple source = grid(rooms, (room, i) -> {});
        try (CompiledGame game = CompiledGame.inEclipse(folder, List.of(source))) {
            game.assertHolds(source);
            assertThat(game.type("VastRoom").isEnum()).isEqualTo(rooms == 2_700);
        }
    }

    @Test
    void oneRoomMoreIsRefused() {
        Diagnostics diagnostics = new Diagnostics();
        assertThat(CompiledGame.sources(List.of(grid(3_001, (room, i) -> {})), diagnostics))
                .extracting(JavaSource::className)
                .containsExactly("game.Temples");
        assertThat(diagnostics.all()).singleElement().asString().contains("3001 rooms", "3,000");
    }

    @Test
    void longWideAndDeepValues() throws Exception {
        Map<String, Object> wide = new HashMap<>();
        IntStream.range(0, 18_000).forEach(i -> wide.put("k" + i, "v" + i));
        Object lists = 1;
        Object objects = 1;
        for (int depth = 0; depth < 64; depth++) {
            lists = List.of(lists, "x");
            objects = GameData.EMPTY.with("a", depth % 2 == 0 ? objects : List.of(objects));
        }
        GameData data = GameData.of(Map.of(
                "ascii", "a".repeat(65_536),
                "threeBytesEach", "間".repeat(30_000),
                "pairsCutInTwo", "!" + "🗝".repeat(20_000),
                "wide", GameData.of(wide),
                "dense", Collections.nCopies(40, Collections.nCopies(130, 7)),
                "lists", lists,
                "objects", objects));
        Loot hoard = Loot.of(Collections.nCopies(7_000, Item.BOMB).toArray(Item[]::new))
                .withGold(1);
        List<String> quests = IntStream.range(0, 500).mapToObj(i -> "q" + i).toList();
        SourcedTemple source =
                grid(2, (room, i) -> room.properties(data).drops(hoard).questIds(quests));
        try (CompiledGame game = CompiledGame.of(folder, List.of(source))) {
            game.assertHolds(source);
        }
    }

    @Test
    void aLargeValueThatCellsShareIsWrittenOnce() {
        GameData lore = GameData.EMPTY.with("lore", "Once upon a time" + ".".repeat(5_000));
        assertThat(JavaGenerator.sources("game", grid(50, (room, i) -> room.properties(lore)))
                        .get(0)
                        .text())
                .containsOnlyOnce("Once upon a time");
    }
}
