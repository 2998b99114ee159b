package dev.temples.compiler.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.temples.compiler.source.JsonEdit;
import dev.temples.compiler.source.JsonEdit.Operation;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTextTest {
    /** In these cases ' stands for a quote, and ~ for a line end. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{}                           | ADD     | b     | 2    | {'b': 2}",
                "{ 'a': 1 }                   | ADD     | b     | 2    | { 'a': 1, 'b': 2 }",
                "{~\t'a': 1 // one~}          | ADD     | b     | 2    | {~\t'a': 1, // one~\t'b': 2~}",
                "{~ 'a': 1,~ # end~~}         | ADD     | b     | 2    | {~ 'a': 1,~ # end~ 'b': 2,~~}",
                "{'a': null}                  | ADD     | a     | 2    | {'a': 2}",
                "{'a': null}                  | ADD     | a/b/- | 2    | {'a': {'b': [2]}}",
                "{'a': [1 /* ] */]}           | ADD     | a/-   | 2    | {'a': [1, 2 /* ] */]}",
                "{~    'a': []~}              | ADD     | a/-   | {}   | {~    'a': [~        {}~    ]~}",
                "{'\\u0061': '//\\''}         | REPLACE | a     | 2    | {'\\u0061': 2}",
                "{'a': [1, /* x */ 2]}        | REPLACE | a     | 3    | {/* x */ 'a': 3}",
                "{'a': -1.5e+3, 'b': 2}       | REMOVE  | a     |      | {'b': 2}",
                "{ 'a': 1, 'b': 2 }           | REMOVE  | b     |      | { 'a': 1 }",
                "{~ 'a': 1, // x~ 'b': 2~}    | REMOVE  | b     |      | {~ 'a': 1 // x~}",
                "{~ 'a': 1, // x~ 'b': 2~}    | REMOVE  | a     |      | {~ // x~ 'b': 2~}",
                "{'a': [1, 2, 3,]}            | REMOVE  | a/2   |      | {'a': [1, 2,]}",
            })
    void changesNoMoreThanItMust(String before, Operation operation, String path, String value, String after) {
        for (String lineEnd : before.contains("~") ? List.of("\n", "\r\n", "\r") : List.of("\n")) {
            JsonText text =
                    new JsonText(before.replace('\'', '"').replace("~", lineEnd).getBytes(UTF_8));
            text.apply(new JsonEdit(operation, List.of(path.split("/", -1)), Optional.ofNullable(value)));
            assertThat(text.bytes())
                    .asString(UTF_8)
                    .isEqualTo(after.replace('\'', '"').replace("~", lineEnd));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void keepsTheEncodingWithOrWithoutItsMark(Charset charset) {
        for (String mark : List.of("", "\uFEFF")) {
            JsonText text = new JsonText((mark + "{\"é\": {}} // 鍵🗝").getBytes(charset));
            text.apply(add("\"ü\"", "é", "b"));
            assertThat(text.bytes()).isEqualTo((mark + "{\"é\": {\"b\": \"ü\"}} // 鍵🗝").getBytes(charset));
        }
    }

    @Test
    void keepsACommentInALegacyEncoding() {
        JsonText text = new JsonText("{} // café".getBytes(ISO_8859_1));
        text.apply(add("\"ü\"", "b"));
        assertThat(text.bytes()).isEqualTo("{\"b\": \"\\u00fc\"} // café".getBytes(ISO_8859_1));
    }

    @Test
    void refusesAPathThroughAPlainValue() {
        JsonText text = new JsonText("{\"a\": 1}".getBytes(UTF_8));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> text.apply(add("2", "a", "b")))
                .withMessageContaining("/a/b");
    }

    private static JsonEdit add(String value, String... path) {
        return new JsonEdit(Operation.ADD, List.of(path), Optional.of(value));
    }
}
