package dev.temples.compiler.classic.dress;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DungeonCasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases");

    static Stream<Arguments> cases() throws IOException {
        return new ObjectMapper()
                .readTree(CASES.resolve("dungeons.expected.json").toFile()).properties().stream()
                        .map(entry -> Arguments.of(entry.getKey(), entry.getValue()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void dressingAddsNoFaultOfItsOwn(String name, JsonNode expected) throws IOException {
        Path file = CASES.resolve("dungeons").resolve(name + ".json");
        Dressed dressed = Dressed.of(TempleFile.read(file, Files.readAllBytes(file), new Diagnostics())
                .dungeon()
                .orElseThrow());
        assertThat(dressed.verdict().keyword())
                .isEqualTo(expected.get("verdict").asText());
        assertThat(new DungeonPlay(dressed.dungeon()).verdict()).isEqualTo(dressed.verdict());
        List<Rule> broken = dressed.brokenRules();
        assertThat(broken.stream()
                        .filter(rule -> rule.severity() == Severity.ERROR)
                        .map(Rule::keyword))
                .containsExactlyInAnyOrderElementsOf(expected.get("rules")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList());
        assertThat(broken)
                .doesNotContain(
                        Rule.STAIRS_TWIN, Rule.FLOOR_SIZE, Rule.BOSS_DOORS, Rule.SAVE_ROOMS, Rule.UNGUARDED_BOSS_KEY);
    }
}
