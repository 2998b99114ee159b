package dev.temples.compiler.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonFileTest {
    private static final Path FILE = Path.of("a.json");

    private static List<String> problems(byte[] bytes) {
        Diagnostics problems = new Diagnostics();
        JsonFile.parse(FILE, bytes, problems);
        return problems.all().stream().map(Diagnostic::toString).toList();
    }

    private static JsonValue parse(byte[] bytes) {
        Diagnostics problems = new Diagnostics();
        var root = JsonFile.parse(FILE, bytes, problems);
        assertThat(problems.all()).isEmpty();
        return root.orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void linesAndColumnsAreAnEditorsInEveryEncoding(String charset) {
        for (String mark : List.of("", "\uFEFF")) {
            for (String lineEnd : List.of("\n", "\r\n", "\r")) {
                String text =
                        mark + "{\"é\": \"城\", \"b\": 1, // ü\n/* x\n*/ \"c\":\n  [true,],}".replace("\n", lineEnd);
                JsonValue root = parse(text.getBytes(Charset.forName(charset)));
                assertThat(root.location()).isEqualTo(new Location(FILE, 1, 1));
                assertThat(root.peek("é").text()).contains("城");
                assertThat(root.peek("b").keyLocation()).isEqualTo(new Location(FILE, 1, 12));
                assertThat(root.peek("b").location()).isEqualTo(new Location(FILE, 1, 17));
                assertThat(root.peek("c").keyLocation()).isEqualTo(new Location(FILE, 3, 4));
                assertThat(root.peek("c").list().get(0).location()).isEqualTo(new Location(FILE, 4, 4));
            }
        }
    }

    @Test
    void aReplacementCharacterThatIsReallyThereIsKept() {
        for (String encoding : List.of("UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM")) {
            byte[] bytes = "{\"name\": \"a\uFFFD\"}".getBytes(Charset.forName(encoding));
            JsonValue root =
                    JsonFile.parse(Path.of("a.json"), bytes, new Diagnostics()).orElseThrow();
            assertThat(root.peek("name").text()).as(encoding).contains("a\uFFFD");
        }
    }

    @Test
    void halfASurrogatePairInUtf16IsRefused() {
        byte[] bytes = {0, '"', (byte) 0xDC, 0, 0, '"'};
        assertThat(JsonFile.parse(Path.of("a.json"), bytes, new Diagnostics())).isEmpty();
    }

    @Test
    void placesHoldThroughoutALargeFile() {
        StringBuilder text = new StringBuilder("{\r\n");
        for (int i = 0; i < 9_000; i++) {
            text.append("  \"k")
                    .append(10_000 + i)
                    .append("\": ")
                    .append(i % 2 == 0 ? "1234" : "\"é\"")
                    .append(",\r\n");
        }
        List<JsonValue> members =
                parse(text.append("}").toString().getBytes(UTF_8)).members();
        assertThat(members).hasSize(9_000);
        for (int i = 0; i < members.size(); i++) {
            assertThat(members.get(i).keyLocation()).isEqualTo(new Location(FILE, i + 2, 3));
            assertThat(members.get(i).location()).isEqualTo(new Location(FILE, i + 2, 13));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                  | [1,1]  | the file is empty
            {"a": 1, "a": 2}    | [1,10] | duplicate key "a"; the first is on line 1
            {"a": 1} {}         | [1,10] | text after the end
            {"a": 1}}           | [1,9]  | text after the end
            {"a": 1} x          | [1,1   | text after the end
            {"a": [1            | [1,9]  | the file ends before the ] of the list that opens on line 1
            {"a": [1}           | [1,9]  | expected the ] of the list
            {"a": 1 "b": 2}     | [1,9]  | expected a comma or a closing bracket before '"'
            {"a" 1}             | [1,6]  | expected a colon
            {a: 1}              | [1,2]  | expected a key in double quotes, not 'a'
            {'a': 1}            | [1,2]  | straight double quotes
            {"a": “b”}          | [1,7]  | straight double quotes
            {"a": True}         | [1,    | "True" is no value
            {"a": NaN}          | [1,    | "NaN" is no value
            {"a": "C:\\dir"}    | [1,    | a backslash in text
            {"a": 01}           | [1,    | Leading zeroes
            {"a": 1e99999999999}| [1,7]  | exponent is too large
            {"a": 1 /* x        | [1,    | a comment is never closed
            {"a": [1,,2]}       | [1,10] | did not expect ','
            """)
    void badJsonGetsItsPlaceAndCause(String text, String place, String cause) {
        assertThat(problems(text.getBytes(UTF_8)))
                .singleElement()
                .asString()
                .startsWith("a.json:" + place)
                .contains(cause)
                .doesNotContain("Feature", "Source");
    }

    @Test
    void textInAnotherEncodingIsRefusedRatherThanGarbled() {
        assertThat(problems("{\n\"a\": \"Café\"}".getBytes(ISO_8859_1)))
                .containsExactly("a.json:[2,6] invalid: this text is not in UTF-8; save the file as UTF-8");
        assertThat(parse("\"\uFFFD\"".getBytes(UTF_8)).text()).contains("\uFFFD");
    }

    @Test
    void aPastedCodeFenceIsNamed() {
        assertThat(problems("```json\n{}\n```".getBytes(UTF_8)))
                .singleElement()
                .asString()
                .contains("Markdown");
    }

    @Test
    void nestingHasALimit() {
        assertThat(problems(("[".repeat(64) + "]".repeat(64)).getBytes(UTF_8))).isEmpty();
        assertThat(problems("[".repeat(100_000).getBytes(UTF_8)))
                .containsExactly("a.json:[1,65] invalid: this value is past the limit of JSON nested 64 deep");
    }

    @Test
    void sizeHasALimit(@TempDir Path folder) throws IOException {
        String largest = " ".repeat(16 * 1024 * 1024 - 2) + "{}";
        assertThat(problems(largest.getBytes(UTF_8))).isEmpty();
        Path file = Files.writeString(folder.resolve("big.json"), largest + "   ");
        assertThat(problems(Files.readAllBytes(file)))
                .containsExactly("a.json:[1,1] invalid: the file is past the limit of 16 MB a file");
    }
}
