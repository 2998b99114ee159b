package dev.temples.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.codehaus.plexus.build.BuildContext;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sonatype.plexus.build.incremental.DefaultBuildContext;

class IdeTest {
    private static final String SOUND = """
            {"maze": [["e", "k", "b", "m"]], "rooms": {"e": {"type": "entrance"}, "b": {"type": "boss"},
              "k": {"type": "loot", "content": {"items": ["boss-key"]}}, "m": {"type": "master"}}}""";

    private Workspace ide;
    private Path temple;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        ide = new Workspace(root);
        temple = Files.writeString(
                Files.createDirectories(root.resolve("src/main/temples")).resolve("a.json"), SOUND);
    }

    @Test
    void replacesTheMarkersOnTheJson() throws Exception {
        Files.writeString(temple, SOUND.replace("\"loot\"", "\"lot\""));
        for (int build = 0; build < 2; build++) {
            assertThat(ide.build()).endsWith("1 of 1 temple has errors.");
            assertThat(ide.markers())
                    .singleElement()
                    .asString()
                    .startsWith("a.json 2 " + BuildContext.SEVERITY_ERROR)
                    .contains("\"lot\"");
        }
    }

    @Test
    void addsNoSecondLineToACommandLineBuild() throws Exception {
        ide.wrapped = new DefaultBuildContext();
        assertThat(ide.build()).contains("warnings");
        assertThat(ide.markers()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pom.xml", "src/main/temples"})
    void checksAgainOnlyAfterAChange(String file) throws Exception {
        assertThat(ide.build()).contains("a: finishable");
        assertThat(ide.build()).isEmpty();
        ide.saved(file);
        assertThat(ide.build()).contains("a: finishable");
    }

    @Test
    void checksAgainWhenAParentChangesASetting() throws Exception {
        assertThat(ide.build()).contains("a: finishable");
        ide.parameters.put("failOnWarning", "true");
        assertThat(ide.build()).contains("temples.failOnWarning is true");
    }

    @Test
    void anIncludeThatMatchesNothingIsNamed() throws Exception {
        ide.parameters.put("includes", List.of("a.json", "nroth"));
        assertThat(ide.build()).contains("The include \"nroth\" matches no temple", "a: finishable");
    }

    @Test
    void excludingEveryTempleIsAnError() throws Exception {
        ide.parameters.put("excludes", List.of("*"));
        assertThat(ide.build()).startsWith("There is no temple");
    }
}
