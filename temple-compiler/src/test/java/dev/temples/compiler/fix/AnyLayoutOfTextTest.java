package dev.temples.compiler.fix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.read.LayoutReader;
import dev.temples.compiler.source.JsonEdit;
import dev.temples.compiler.source.JsonEdit.Operation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Edits files with blanks, comments and commas strewn at random, and holds the results to another parser's tree. */
class AnyLayoutOfTextTest {
    private static final int FILES = 1_500;
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private final Random random = new Random(15);
    private String lineEnd = "\n";
    private int comments;

    @Test
    void editsMeanWhatTheySayAndKeepEveryComment() throws IOException {
        for (int i = 0; i < FILES; i++) {
            JsonNode tree =
                    JSON.readTree("{\"a\": {\"x\": [1, {\"y\": \"#\"}], \"z\": {}}, \"b\": [true, [], 3], \"c\": -1}");
            String before = strewn(tree);
            JsonText text = new JsonText(before.getBytes(UTF_8));
            for (int edits = 0; edits < 4; edits++) {
                text.apply(editAtRandom(tree));
            }
            assertSame(before, text.bytes(), tree);
        }
    }

    @Test
    void movedKeysArriveWithEveryComment() throws IOException {
        List<String> starts = List.of(
                "", "\"properties\": {},", "\"properties\": null,", "\"properties\": {\"own\": 1, \"spent\": null},");
        for (int i = 0; i < FILES; i++) {
            String start = starts.get(i % starts.size());
            ObjectNode tree =
                    (ObjectNode) JSON.readTree("{\"restart\": {\"a\": [1]}," + start + "\"maze\": {}, \"spent\": 2}");
            String before = strewn(tree);
            Diagnostics problems = new Diagnostics();
            byte[] bytes = before.getBytes(UTF_8);
            JsonValue root = JsonFile.parse(Path.of("a.json"), bytes, problems).orElseThrow();
            List<String> names = List.of("restart", "spent");

            byte[] after = KeyMover.move(bytes, OwnKeyPlaces.of(root, LayoutReader.SHAPE, names));

            names.forEach(name -> tree.withObject("/properties").set(name, tree.remove(name)));
            assertThat(problems.all()).isEmpty();
            assertSame(before, after, tree);
        }
    }

    private void assertSame(String before, byte[] bytes, JsonNode expected) throws IOException {
        String after = new String(bytes, UTF_8);
        String both = before + "\n-> " + after;
        assertThat(JsonFile.parse(Path.of("a.json"), bytes, new Diagnostics()))
                .as(both)
                .isPresent();
        assertThat(JSON.readTree(after)).as(both).isEqualTo(expected);
        assertThat(commentsOf(after)).as(both).containsExactlyInAnyOrderElementsOf(commentsOf(before));
        assertThat(after.replace(lineEnd, "")).as(both).doesNotContain("\r", "\n");
    }

    private static List<String> commentsOf(String text) {
        return Pattern.compile("note\\d+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private JsonEdit editAtRandom(JsonNode root) throws IOException {
        List<String> path = new ArrayList<>();
        JsonNode node = root;
        while (!node.isEmpty() && random.nextInt(4) > 0) {
            int index = random.nextInt(node.size());
            String key = node.isObject()
                    ? node.properties().stream().toList().get(index).getKey()
                    : "" + index;
            JsonNode child = node.isObject() ? node.get(key) : node.get(index);
            path.add(key);
            if (child.isContainerNode() && random.nextBoolean()) {
                node = child;
            } else if (random.nextBoolean()) {
                JsonNode unused =
                        node instanceof ObjectNode object ? object.remove(key) : ((ArrayNode) node).remove(index);
                return new JsonEdit(Operation.REMOVE, path, Optional.empty());
            } else {
                JsonNode unused =
                        node instanceof ObjectNode object ? object.put(key, 7) : ((ArrayNode) node).set(index, 7);
                return new JsonEdit(Operation.REPLACE, path, Optional.of("7"));
            }
        }
        JsonNode value = JSON.readTree("{\"n\": 8}");
        String key = "new" + random.nextInt(1000);
        JsonNode unused = node instanceof ObjectNode object ? object.set(key, value) : ((ArrayNode) node).add(value);
        path.add(node.isObject() ? key : JsonEdit.END);
        return new JsonEdit(Operation.ADD, path, Optional.of(value.toString()));
    }

    private String strewn(JsonNode tree) {
        lineEnd = random.nextBoolean() ? "\n" : "\r\n";
        return gap() + text(tree) + gap() + lineEnd;
    }

    private String text(JsonNode node) {
        if (!node.isContainerNode()) {
            return node.toString();
        }
        StringBuilder text = new StringBuilder(node.isObject() ? "{" : "[");
        List<Map.Entry<String, JsonNode>> members = List.copyOf(node.properties());
        for (int i = 0; i < node.size(); i++) {
            text.append(gap());
            if (node.isObject()) {
                text.append('"' + members.get(i).getKey() + '"' + rareGap() + ':' + rareGap());
            }
            text.append(text(node.isObject() ? members.get(i).getValue() : node.get(i)));
            text.append(i + 1 < node.size() || random.nextInt(4) == 0 ? rareGap() + "," : "");
        }
        return text + gap() + (node.isObject() ? "}" : "]");
    }

    private String rareGap() {
        return random.nextInt(5) == 0 ? gap() : "";
    }

    private String gap() {
        String note = "note" + comments++ + " \"}],";
        return switch (random.nextInt(9)) {
            case 0 -> " // " + note + lineEnd + gap();
            case 1 -> " # " + note + lineEnd + gap();
            case 2 -> "/* " + note + (random.nextBoolean() ? lineEnd : "") + "*/" + gap();
            case 3, 4 -> lineEnd + "  " + gap();
            case 5 -> " ";
            default -> "";
        };
    }
}
