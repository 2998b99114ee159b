package dev.temples.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.convert.recipe.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs only when {@code -Dtemples.alttp} and {@code -Dtemples.vglc} name checkouts. */
class RealSourcesTest {
    private static final Path EXAMPLE = Path.of("../generated-temples-example");

    @ParameterizedTest
    @CsvSource({
        "storm-temple, 1",
        "light-temple, 4",
        "earth-temple, 5",
        "water-temple, 6",
        "shadow-temple, 6",
        "ice-temple, 6",
        "fire-temple, 6",
        "moon-temple, 8",
        "misery-mire, 6"
    })
    @EnabledIfSystemProperty(named = "temples.alttp", matches = ".+")
    void aDungeonConvertsToItsCommittedBytes(String id, int keys) throws IOException {
        Summary summary = convertAgain(Game.ALTTP, id).summary();
        assertThat(summary.smallKeys()).isEqualTo(summary.smallLocks()).isEqualTo(keys);
    }

    @Test
    @EnabledIfSystemProperty(named = "temples.vglc", matches = ".+")
    void theEagleConvertsToItsCommittedBytes() throws IOException {
        assertThat(convertAgain(Game.ZELDA, "wind-temple").summary().cellsPerFloor())
                .isEqualTo(Map.of("B1", 1, "1F", 17));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        2 | | 18 cells
        3 | `basement`: 6 | 19 cells
        4 | `basement`: 1 | 25 rooms for 20 cells
        5 | `basement`: 6; `stairway`: 3, `to`: 14; `pin`: 4, `row`: 1, `col`: 0; `pin`: 18, `row`: 4, `col`: 2 | 24 cells
        6 | `basement`: 26; `stairway`: 8, `to`: 24 | 26 cells
        7 | `basement`: 0; `stairway`: 8, `to`: 33 | 34 cells
        8 | `basement`: 8; `basement`: 27; `stairway`: 1, `to`: 19; `chest`: 27, `holds`: `big-chest` | 27 cells
        9 | `basement`: 8; `basement`: 9 | 59 rooms for 57 cells
        """)
    @EnabledIfSystemProperty(named = "temples.vglc", matches = ".+")
    void theOtherLevelsFareAsTheDocsSay(int level, String overrides, String outcome, @TempDir Path project)
            throws IOException {
        String list = overrides == null
                ? ""
                : "{" + overrides.replace(";", ", `reason`: `a test`}, {") + ", `reason`: `a test`}";
        Workshop.write(
                project.resolve("src/main/conversions/level.json"),
                ("{`zelda`: " + level + ", `overrides`: [" + list + "]}").replace('`', '"'));
        ConvertResult result = convert(project, Game.ZELDA, "level");
        if (outcome.contains("rooms")) {
            assertThat(result.problems()).singleElement().asString().contains("fits no cell", outcome);
        } else {
            assertThat(result.problems()).isEmpty();
            assertThat(result.dungeons().get(0).summary().cells() + " cells").isEqualTo(outcome);
        }
    }

    private static Converted convertAgain(Game game, String id) throws IOException {
        ConvertResult result = convert(EXAMPLE, game, id);
        assertThat(result.problems()).isEmpty();
        Converted dungeon = result.dungeons().get(0);
        assertThat(dungeon.json()).isEqualTo(Files.readString(dungeon.file()));
        return dungeon;
    }

    private static ConvertResult convert(Path project, Game game, String id) throws IOException {
        return Converter.convert(new ConvertRequest(
                project,
                project.resolve("src/main/conversions"),
                project.resolve("src/main/temples"),
                Map.of(game, Path.of(System.getProperty(game.property()))),
                List.of(id),
                false,
                false));
    }
}
