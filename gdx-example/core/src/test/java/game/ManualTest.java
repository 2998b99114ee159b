package game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ManualTest {
    private static final Map<String, List<String>> FILES = Map.of(
            "groovy", List.of("../settings.gradle", "build.gradle"),
            "json", List.of("src/main/temples/isle.json"),
            "java", List.of("src/main/java/game/Stage.java", "src/main/java/game/Adventure.java"));

    @Test
    void eachLineOfCodeInTheManualIsInThisGame() throws IOException {
        String manual = Files.readString(Path.of("../../docs/libgdx.md"));
        for (Map.Entry<String, List<String>> language : FILES.entrySet()) {
            StringBuilder code = new StringBuilder();
            for (String file : language.getValue()) {
                code.append(Files.readString(Path.of(file)));
            }
            assertThat(Pattern.compile("(?ms)^```" + language.getKey() + "c?\n(.*?)^```")
                            .matcher(manual)
                            .results()
                            .flatMap(block -> block.group(1).lines())
                            .map(String::strip))
                    .isNotEmpty()
                    .allMatch(line -> line.startsWith("//") || code.indexOf(line) >= 0);
        }
    }
}
