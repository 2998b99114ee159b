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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
        String cases = IntStream.range(0, 3_000).mapToObj(i -> "R" + i).collect(Collectors.joining(", "));
        JavaSource exhaustive = new JavaSource("game.All", """
                package game;
                /** Names every room. */
                public interface All {
                    /** {@return one} */
                    static int last() { return switch (VastRoom.R2999) { case %s -> 1; }; }
                }
                """.formatted(cases));
        try (CompiledGame game = CompiledGame.of(folder, List.of(source), exhaustive)) {
            game.assertHolds(source);
            assertThat(game.call("All", "last")).isEqualTo(1);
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
