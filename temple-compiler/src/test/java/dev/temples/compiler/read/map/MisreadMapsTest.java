package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.temples.compiler.LoadedTemple;
import dev.temples.compiler.TempleFiles;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.starter.Schemas;
import dev.temples.solve.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Maps that could be proved as another level than the one that ships. */
class MisreadMapsTest {
    private static final Path CASES = Path.of("src/test/resources/cases/misread");

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> eachCaseGetsItsResult() throws IOException {
        JsonNode answers = Schemas.JSON.readTree(
                CASES.resolveSibling("misread.expected.json").toFile());
        return answers.propertyStream()
                .map(entry -> dynamicTest(entry.getKey(), () -> {
                    LoadedTemple loaded =
                            TempleFiles.load(CASES.resolve(entry.getKey()).resolve("keep.json"));
                    JsonNode answer = entry.getValue();
                    assertThat(loaded.passes())
                            .as("%s", loaded.problems())
                            .isEqualTo(answer.get("passes").asBoolean());
                    assertThat(loaded.verdict().keyword())
                            .isEqualTo(answer.path("verdict").asText("finishable"));
                    assertThat(loaded.problems())
                            .extracting(Diagnostic::ruleId)
                            .containsAll(answer.path("rules")
                                    .valueStream()
                                    .map(JsonNode::asText)
                                    .toList());
                }));
    }

    /** A copy of a case in which each text is replaced by the next. */
    private LoadedTemple edited(String name, String... changes) throws IOException {
        try (Stream<Path> files = Files.list(CASES.resolve(name))) {
            for (Path file : files.filter(it -> !it.toString().endsWith(".png")).toList()) {
                String text = Files.readString(file);
                for (int i = 0; i < changes.length; i += 2) {
                    text = text.replace(changes[i].replace('\'', '"'), changes[i + 1].replace('\'', '"'));
                }
                Files.writeString(folder.resolve(file.getFileName()), text);
            }
        }
        return TempleFiles.load(folder.resolve("keep.json"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            walls-on-a-tile-layer | 'legend': [ | FINISHABLE
            painted-floor         | 'map':      | UNWINNABLE
            project-not-named     | 'map':      | SOFTLOCK
            """)
    void theLineInTheMessageSettlesIt(String name, String anchor, Verdict verdict) throws IOException {
        List<String> details = edited(name).problems().get(0).details();
        String line = details.get(details.size() - 1);
        LoadedTemple settled = edited(name, anchor, anchor.endsWith("[") ? anchor + line : line + anchor);
        assertThat(settled.verdict()).isEqualTo(verdict);
        assertThat(settled.problems()).extracting(Diagnostic::ruleId).doesNotContain("ambiguous-map", "unused-rule");
    }

    @Test
    void aProjectIsNotAskedForIfItIsDeclinedOrChangesNothingThatIsRead() throws IOException {
        assertThat(edited("project-not-named", "'map':", "'project': false, 'map':")
                        .problems())
                .isEmpty();
        assertThat(edited("project-not-named", ", 'locked': '{locked}'", "").problems())
                .isEmpty();
    }

    @Test
    void aRuleForEmptyCellsAsksForTheKeyThatSaysIt() throws IOException {
        assertThat(edited("ldtk-entity-grid", "{'class': 'wall'", "{'value': [0, 1]")
                        .problems())
                .singleElement()
                .asString()
                .contains("ambiguous-map", "is an empty cell");
    }

    @Test
    void ignoredPicturesMakeNoFloorInLdtk() throws IOException {
        LoadedTemple loaded = edited(
                "walls-on-a-tile-layer",
                "'legend': [",
                "'empty': 'outside', 'legend': [{'layer': 'Walls', 'is': 'ignore'},");
        assertThat(loaded.problems().toString()).contains("is empty, and so outside");
    }

    @Test
    void anLdtkProjectMayEndInJson() throws IOException {
        Files.copy(CASES.resolve("ldtk-entity-grid/m.ldtk"), folder.resolve("m.json"));
        assertThat(edited("ldtk-entity-grid", "m.ldtk", "m.json").passes()).isTrue();
    }

    @Test
    void withoutItsImageATilesetHasTheTilesThatWereSaved() throws IOException {
        assertThat(edited("stale-tilecount").problems().toString()).contains("is not in its tileset");
    }

    @Test
    void anObjectThatShowsAMissingTileIsRefusedUnlessItsLayerIsIgnored() {
        Sketch sketch = new Sketch("SXG").with('X', "gid='99'");
        assertThat(sketch.rule("'class': 'X', 'is': 'ignore'").fault()).contains("is not in its tileset");
        assertThat(new Sketch("SXG")
                        .with('X', "gid='99'")
                        .rule("'layer': 'Things', 'class': 'X', 'is': 'ignore'")
                        .verdict())
                .isEqualTo(Verdict.FINISHABLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <imagelayer name='CollisionMask'/> |                                     | is an image
            <imagelayer name='CollisionMask'/> | 'layer': 'CollisionMask', 'is': 'ignore' |
            <imagelayer name='Light'/>         |                                     |
            <imagelayer name='Rocks'/>         | 'layer': 'Rocks', 'is': 'wall'      | is an image
            <group name='Rocks'><objectgroup name='A'><object type='ground'/></objectgroup></group> | 'layer': 'Rocks', 'is': 'wall' | is a group
            <objectgroup><object type='ground' gid='4'/></objectgroup> | 'value': 3, 'is': 'wall' | fit no object
            <objectgroup><object id='7'/><object id='7'/></objectgroup> | 'id': 7, 'is': 'ignore' | took both
            """)
    void aPartThatCouldHoldAWallIsAskedAbout(String xml, String rule, String complaint) {
        Sketch sketch = new Sketch("SG").replacing("<!-- more -->", xml);
        MapReading reading = (rule == null ? sketch : sketch.rule(rule)).read();
        assertThat(reading.temple()).isPresent();
        assertThat(reading.problems())
                .hasSize(complaint == null ? 0 : 1)
                .allMatch(it ->
                        it.ruleId().equals("ambiguous-map") && it.message().contains(complaint));
    }
}
