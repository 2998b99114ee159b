package dev.temples.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Users copy the examples in the manual, and compare their messages with it. */
class FormatsPageTest {
    private static final Path CRYPT = Path.of("src/main/temples/crypt.json");

    @Test
    void theExamplesHaveNoFindingAndTheMessageIsReal() throws IOException {
        String page = Files.readString(Path.of("../docs/formats.md"));
        List<String> examples = Pattern.compile("(?s)```json\\R(.*?)```")
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .toList();

        assertThat(examples).hasSize(3);
        for (String example : examples) {
            assertThat(TempleFiles.load(CRYPT, example.getBytes(UTF_8)).problems())
                    .isEmpty();
        }
        byte[] slip = examples.get(0).replaceFirst("\"sides\"", "\"side\"").getBytes(UTF_8);
        assertThat(page)
                .contains(TempleFiles.load(CRYPT, slip)
                        .problems()
                        .get(0)
                        .toString()
                        .lines()
                        .findFirst()
                        .orElseThrow());
    }
}
