package dev.temples.compiler.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Chore;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AwkwardTextTest {
    private static final List<String> TEXTS = List.of(
            "*/ class X {} /*",
            "\\u000a",
            "C:\\users",
            "\\",
            "\\é",
            "$",
            "$L $T $> $[ $$ $type0:T",
            "@deprecated",
            "{@code",
            "}",
            "<script>",
            "a & b &amp;",
            "\"",
            "one\ntwo\r\n@see x",
            "\u0000\u001a1\u007f\u0085\u2028",
            "Küche",
            "勇者の間",
            "Зал",
            "🗝",
            "𐐀𐐨",
            "\ud800",
            "\uffff",
            "ก้าว",
            "\u0301",
            "_",
            "-",
            "1F",
            "class",
            "null",
            "boss-key",
            "boss_key",
            "TEMPLE",
            "Index",
            "BY_POSITION",
            "values",
            "WALL",
            "x".repeat(70_000));

    @TempDir
    Path folder;

    private static TempleBuilder everywhere(String id, List<String> texts) {
        String all = String.join("", texts);
        TempleBuilder temple = Temple.builder(id).name(all).description(all).theme(all);
        for (String text : texts) {
            Item item = Item.of(text + "?");
            temple.room(text, 0, 0, RoomType.LOOT)
                    .name(text)
                    .contents(Loot.of(item).inChest(text))
                    .needs(Direction.EAST, item)
                    .questIds(List.of(text))
                    .chore(Chore.of(text, 1).titled(text))
                    .properties(GameData.EMPTY.with(text, text));
            temple.room(text, 0, 1, RoomType.BOSS).id(text);
        }
        return temple;
    }

    @Test
    void textStaysTextInLiteralsJavadocAndNames() throws Exception {
        List<String> texts = new ArrayList<>(TEXTS);
        texts.addAll(List.of("", " "));
        SourcedTemple source = Sourced.of(everywhere("odd", texts));
        try (CompiledGame game = CompiledGame.of(folder, List.of(source))) {
            game.assertHolds(source);
        }
    }

    @Test
    void soDoesRandomUnicode() throws Exception {
        Random random = new Random(7);
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            int[] points = random.ints(12, 0, i % 3 == 0 ? 0x180 : i % 3 == 1 ? 0x3400 : 0x20000)
                    .toArray();
            texts.add(new String(points, 0, points.length));
        }
        SourcedTemple source = Sourced.of(everywhere("random", texts));
        try (CompiledGame game = CompiledGame.of(folder, List.of(source))) {
            game.assertHolds(source);
        }
    }

    @Test
    void anyIdGivesClassesThatCompile() throws Exception {
        List<SourcedTemple> sources = new ArrayList<>();
        for (String id : List.of(
                "class",
                "record",
                "1F",
                "Temples",
                "temple",
                "room",
                "String",
                "Object",
                "Enum",
                "Override",
                "Item",
                "Index",
                "Part1",
                "TempleBuilder",
                "RoomType",
                "java",
                "*/",
                "a$b",
                "神殿",
                "Tür",
                "y".repeat(400))) {
            sources.add(Sourced.of(Sourced.row(id, id).description("z".repeat(500))));
        }
        try (CompiledGame game = CompiledGame.of(folder, sources)) {
            for (SourcedTemple source : sources) {
                game.assertHolds(source);
            }
        }
    }

    @Test
    void theDefaultLocaleChangesNothing() {
        List<SourcedTemple> temples = List.of(Sourced.of(Sourced.row("ICE-island", "inn", "inn", "IRIS")));
        List<JavaSource> expected = CompiledGame.sources(temples, new Diagnostics());
        assertThat(expected.get(1).text()).contains("enum IceIslandRoom", "INN_1F_0_1");
        Locale before = Locale.getDefault();
        try {
            for (String tag : List.of("tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(CompiledGame.sources(temples, new Diagnostics())).isEqualTo(expected);
            }
        } finally {
            Locale.setDefault(before);
        }
    }
}
