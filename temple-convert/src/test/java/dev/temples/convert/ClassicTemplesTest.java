package dev.temples.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.LoadedTemple;
import dev.temples.compiler.TempleFiles;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.solve.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The example's committed dungeons with their plans. It needs no checkout. */
class ClassicTemplesTest {
    private static final Path EXAMPLE = Path.of("../generated-temples-example/src");

    @ParameterizedTest
    @CsvSource(quoteCharacter = '"', textBlock = """
        main/temples/wind-temple.json, plains, Wind Whistle, 6
        main/temples/earth-temple.json, forest, Gaia's Hammer, 5
        main/temples/water-temple.json, islands, Trident of Tides, 6
        main/temples/shadow-temple.json, swamps, Void Dagger, 6
        main/temples/fire-temple.json, mountains, Flame Shield, 6
        main/temples/light-temple.json, desert, Dawnbreaker Bow, 4
        main/temples/ice-temple.json, tundra, Frost Wand, 6
        main/temples/storm-temple.json, clouds, Lightning Rod, 1
        main/temples/moon-temple.json, moon, Lunar Pendant, 8
        test/temples/misery-mire.json, moon, Lunar Pendant, 6
        """)
    void aTemplePassesWithNoWarningAndABeastForEachSealedFight(String name, String region, String relic, int keys)
            throws IOException {
        Path file = EXAMPLE.resolve(name);
        LoadedTemple loaded = TempleFiles.load(file);
        assertThat(loaded.problems()).isEmpty();
        assertThat(loaded.verdict()).isEqualTo(Verdict.FINISHABLE);

        CheckedTemple checked = loaded.checked().orElseThrow();
        assertThat(checked.waivers())
                .allMatch(
                        waiver -> checked.waived().stream()
                                .anyMatch(finding -> finding.rule().orElseThrow() == waiver.rule()),
                        "is needed");
        assertThat(checked.source().casting().orElseThrow().repeats()).isEmpty();
        assertThat(checked.temple().region()).contains(region);
        assertThat(TempleFiles.toLayout(checked.temple())).contains(relic);

        Summary cells = Summary.of(TempleFile.read(file, Files.readAllBytes(file), new Diagnostics())
                .dungeon()
                .orElseThrow());
        assertThat(cells.smallKeys()).isEqualTo(cells.smallLocks()).isEqualTo(keys);
    }

    @ParameterizedTest
    @CsvSource({"earth-temple, SOFTLOCK", "shadow-temple, SOFTLOCK", "ice-temple, SOFTLOCK", "wind-temple, UNWINNABLE"})
    void theTrapsAreInTheConvertedFilesAndMendedOnlyByThePlans(String id, Verdict verdict) throws IOException {
        Path file = EXAMPLE.resolve("main/temples/" + id + ".json");
        assertThat(TempleFiles.load(file, Files.readAllBytes(file)).verdict()).isEqualTo(verdict);
    }
}
