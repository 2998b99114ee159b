package dev.temples.compiler.starter;

import static dev.temples.compiler.starter.Schemas.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.networknt.schema.SchemaLocation;
import dev.temples.audit.Rule;
import dev.temples.compiler.classic.plan.PlanReader;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Keeps the schemas and the readers in step, by changing each value of files that use every key. */
class SchemasTest {
    static final List<String> KINDS = List.of("layout", "dungeon", "plan", "house");

    private static List<JsonNode> documents(String folder, String prefix) throws IOException {
        List<JsonNode> documents = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources", folder))) {
            for (Path file : files.sorted().toList()) {
                if (file.getFileName().toString().startsWith(prefix)) {
                    documents.add(JSON.readTree(file.toFile()));
                }
            }
        }
        assertThat(documents).isNotEmpty();
        return documents;
    }

    private static List<String> faults(String kind, JsonNode document) {
        Diagnostics problems = new Diagnostics();
        byte[] bytes = document.toString().getBytes(UTF_8);
        if (kind.equals("plan")) {
            PlanReader.read(Path.of("a.plan.json"), bytes, true, problems);
        } else {
            TempleFile.read(Path.of("a.json"), bytes, problems);
        }
        return problems.all().stream().map(Diagnostic::message).toList();
    }

    /** Every value but the root and those that the build ignores. */
    private static List<JsonPointer> places(JsonNode value, JsonPointer at, List<JsonPointer> found) {
        for (int i = 0; value.isArray() && i < value.size(); i++) {
            found.add(at.appendIndex(i));
            places(value.get(i), at.appendIndex(i), found);
        }
        for (var member : value.properties()) {
            if (!List.of("report", "$schema").contains(member.getKey())) {
                found.add(at.appendProperty(member.getKey()));
                places(member.getValue(), at.appendProperty(member.getKey()), found);
            }
        }
        return found;
    }

    private static List<JsonPointer> places(JsonNode document) {
        return places(document, JsonPointer.empty(), new ArrayList<>());
    }

    private static JsonNode with(JsonNode document, JsonPointer at, JsonNode value) {
        JsonNode copy = document.deepCopy();
        if (copy.at(at.head()) instanceof ArrayNode list) {
            list.set(at.last().getMatchingIndex(), value);
        } else {
            ((ObjectNode) copy.at(at.head())).set(at.last().getMatchingProperty(), value);
        }
        return copy;
    }

    @ParameterizedTest
    @FieldSource("KINDS")
    void eachSchemaIsOneAndDescribesOnlyKeysThatItsSamplesUse(String kind) throws IOException {
        JsonNode schema = Schemas.source(kind);
        assertThat(Schemas.REGISTRY
                        .getSchema(SchemaLocation.of(schema.get("$schema").asText()))
                        .validate(schema))
                .isEmpty();

        Set<String> used = new TreeSet<>(List.of("report", "$schema"));
        for (JsonNode sample : documents("schema", kind)) {
            assertThat(faults(kind, sample)).isEmpty();
            assertThat(Schemas.complaints(kind, sample)).isEmpty();
            places(sample).forEach(at -> used.add(at.last().getMatchingProperty()));
        }
        for (JsonPointer at : places(schema)) {
            JsonNode rule = schema.at(at);
            if (at.head().toString().endsWith("/properties")
                    && schema.at(at.head().head()).path("type").isTextual()) {
                assertThat(used).contains(at.last().getMatchingProperty());
                JsonNode target =
                        rule.has("$ref") ? schema.at(rule.get("$ref").asText().substring(1)) : rule;
                assertThat(target.has("description"))
                        .as(at + " has a description")
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "layouts, layout",
        "scale, layout",
        "unchecked, layout",
        "mechanics, layout",
        "games, layout",
        "games-scale, layout",
        "mechanics-scale, layout",
        "dungeons, dungeon"
    })
    void theCasesAreValid(String folder, String kind) throws IOException {
        for (JsonNode document : documents("cases/" + folder, "")) {
            assertThat(Schemas.complaints(kind, document))
                    .as("%s", document.get("id"))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @FieldSource("KINDS")
    void readersRefuseWhatSchemasRefuseAndSchemasKnowEveryKey(String kind) throws IOException {
        JsonNode oddities = JSON.readTree("""
                [true, -1, 0, 0.5, 1002, 1e30, "", "\\u00A0", "-", "s", ":,", [null], [[]], [{}], {}]""");
        for (JsonNode sample : documents("schema", kind)) {
            for (JsonPointer at : places(sample)) {
                boolean described = false;
                for (JsonNode odd : oddities) {
                    JsonNode changed = with(sample, at, odd);
                    List<String> faults = faults(kind, changed);
                    if (!Schemas.complaints(kind, changed).isEmpty()) {
                        described = true;
                        // In a grid, null is a spelling of "_".
                        boolean spelling =
                                at.toString().contains("maze") && odd.toString().equals("[null]");
                        assertThat(spelling || !faults.isEmpty())
                                .as(at + " = " + odd + " is refused")
                                .isTrue();
                    }
                }
                assertThat(described).as("the schema describes " + at).isTrue();
            }
        }
    }

    @ParameterizedTest
    @FieldSource("KINDS")
    void schemasAndReadersKnowTheSameWords(String kind) throws IOException {
        Set<String> inSchema = new TreeSet<>();
        Schemas.source(kind).findValues("enum").forEach(words -> words.forEach(word -> inSchema.add(word.asText())));
        for (JsonNode sample : documents("schema", kind)) {
            for (JsonPointer at : places(sample)) {
                Set<String> words = wordsOfTheReader(kind, with(sample, at, TextNode.valueOf("?")));
                if (at.toString().endsWith("/rule")) {
                    words.removeIf(word -> Rule.withId(word).orElseThrow().isVerdict());
                }
                Set<String> candidates = new TreeSet<>(words.isEmpty() ? Set.of() : inSchema);
                candidates.addAll(words);
                candidates.removeIf(word -> !Schemas.complaints(kind, with(sample, at, TextNode.valueOf(word)))
                        .isEmpty());
                assertThat(candidates).as(at.toString()).isEqualTo(words);
            }
        }
    }

    private static Set<String> wordsOfTheReader(String kind, JsonNode withQuestionMark) {
        Set<String> words = new TreeSet<>();
        for (String fault : faults(kind, withQuestionMark)) {
            if (fault.matches(".* must be (one of .*|\\w+), not \"\\?\"")) {
                words.addAll(List.of(
                        fault.replaceAll(".* must be (one of )?|, not .*", "").split(", ")));
            }
        }
        return words;
    }
}
