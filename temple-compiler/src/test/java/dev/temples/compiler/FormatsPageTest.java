package dev.temples.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Users copy the examples in the manual, and compare their messages with it. */
class FormatsPageTest {
    private static final Path CRYPT = Path.of("src/main/temples/crypt.json");

    private static String firstExample(String page) throws IOException {
        return Files.readString(Path.of("../docs", page))
                .split("```(json)?", -1)[1]
                .stripLeading();
    }

    @ParameterizedTest
    @ValueSource(strings = {"layouts.md", "family/dressing.md", "family/old-house.md"})
    void theExampleHasNoFinding(String page) throws IOException {
        assertThat(TempleFiles.load(CRYPT, firstExample(page).getBytes(UTF_8)).problems())
                .isEmpty();
    }

    @Test
    void theMessageForAMisspeltKeyIsReal() throws IOException {
        byte[] slip =
                firstExample("layouts.md").replaceFirst("\"sides\"", "\"side\"").getBytes(UTF_8);
        String message = TempleFiles.load(CRYPT, slip).problems().get(0).toString();
        assertThat(Path.of("../docs/temple-files.md"))
                .content(UTF_8)
                .contains(message.lines().findFirst().orElseThrow());
    }
}
