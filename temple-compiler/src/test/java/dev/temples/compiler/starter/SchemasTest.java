package dev.temples.compiler.starter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.plan.PlanReader;
import dev.temples.compiler.read.TempleFile;
import dev.temples.compiler.starter.SchemaWalk.Spot;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Keeps the schemas and the readers in step, by changing each value of a file that uses every key. */
class SchemasTest {
    private static final List<String> KINDS = List.of("layout", "dungeon", "plan", "house");
    private static final ObjectMapper JSON = new ObjectMapper();

    private static SchemaWalk schema(String kind) throws IOException {
        return new SchemaWalk(JSON.readTree(Starter.class.getResourceAsStream(kind + ".schema.json")));
    }

    private static List<JsonNode> samples(String kind) throws IOException {
        List<JsonNode> samples = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/schema"))) {
            for (Path file : files.sorted().toList()) {
                if (file.getFileName().toString().startsWith(kind)) {
                    samples.add(JSON.readTree(file.toFile()));
                }
            }
        }
        return samples;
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

    private static JsonNode with(JsonNode document, Spot spot, JsonNode value) {
        JsonNode copy = document.deepCopy();
        JsonNode parent = copy.at(spot.at().head());
        if (parent instanceof ArrayNode list) {
            list.set(spot.at().last().getMatchingIndex(), value);
        } else {
            ((ObjectNode) parent).set(spot.at().last().getMatchingProperty(), value);
        }
        return copy;
    }

    private static Set<String> texts(Iterable<JsonNode> nodes) {
        Set<String> texts = new TreeSet<>();
        nodes.forEach(node -> texts.add(node.asText()));
        return texts;
    }

    @Test
    void schemasAndReadersKnowTheSameKeys() throws Exception {
        Set<String> inSchemas = new TreeSet<>();
        for (String kind : KINDS) {
            for (JsonNode rule : schema(kind).objectRules()) {
                Set<String> keys = new TreeSet<>();
                rule.get("properties").fieldNames().forEachRemaining(keys::add);
                keys.remove("$schema");
                inSchemas.add(keys.toString());
            }
        }
        Set<String> inReaders = new TreeSet<>();
        for (Shape shape : shapesIn("read", "plan")) {
            if (!shape.keys().equals(List.of(Shape.PROPERTIES))) {
                inReaders.add(new TreeSet<>(shape.keys()) + "");
            }
        }
        assertThat(inSchemas).isEqualTo(inReaders);
    }

    private static List<Shape> shapesIn(String... packages) throws Exception {
        List<Shape> shapes = new ArrayList<>();
        for (String name : packages) {
            try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/temples/compiler", name))) {
                for (Path file :
                        files.filter(f -> !f.endsWith("package-info.java")).toList()) {
                    String simpleName = file.getFileName().toString().replace(".java", "");
                    for (Field field : Class.forName("dev.temples.compiler." + name + "." + simpleName)
                            .getDeclaredFields()) {
                        if (field.getType() == Shape.class) {
                            field.setAccessible(true);
                            shapes.add((Shape) field.get(null));
                        }
                    }
                }
            }
        }
        return shapes;
    }

    @ParameterizedTest
    @FieldSource("KINDS")
    void everyKeyIsDescribedAndInASample(String kind) throws IOException {
        SchemaWalk schema = schema(kind);
        Set<JsonNode> used = Collections.newSetFromMap(new IdentityHashMap<>());
        for (JsonNode sample : samples(kind)) {
            assertThat(faults(kind, sample)).isEmpty();
            schema.spots(sample).forEach(spot -> used.add(spot.declared()));
        }
        for (JsonNode rule : schema.objectRules()) {
            for (var property : rule.get("properties").properties()) {
                JsonNode declared = property.getValue();
                assertThat(used.contains(declared))
                        .as("a sample uses " + property.getKey())
                        .isTrue();
                assertThat(declared.has("description")
                                || schema.follow(declared).has("description"))
                        .as(property.getKey() + " has a description")
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @FieldSource("KINDS")
    void readersRefuseWhatSchemasRefuse(String kind) throws IOException {
        for (JsonNode sample : samples(kind)) {
            for (Spot spot : schema(kind).spots(sample)) {
                boolean ignored = spot.at().toString().matches("|/report|/\\$schema");
                for (JsonNode bad : ignored ? List.<JsonNode>of() : refusedValues(spot)) {
                    assertThat(faults(kind, with(sample, spot, bad)))
                            .as(spot.at() + " = " + bad)
                            .isNotEmpty();
                }
            }
        }
    }

    @ParameterizedTest
    @FieldSource("KINDS")
    void noValueAnywhereMakesAReaderThrow(String kind) throws IOException {
        JsonNode oddities = JSON.readTree(
                "[null, true, -1, 1e30, \"\", \"\\u00A0\", \"-\", \"s\", \":,\", [], [null], [[]], [{}], {}, {\"\": [null]}]");
        for (JsonNode sample : samples(kind)) {
            List<Spot> spots = schema(kind).spots(sample);
            for (Spot spot : spots.subList(1, spots.size())) {
                for (JsonNode odd : oddities) {
                    assertThatCode(() -> faults(kind, with(sample, spot, odd)))
                            .as(spot.at() + " = " + odd)
                            .doesNotThrowAnyException();
                }
            }
        }
    }

    private static List<JsonNode> refusedValues(Spot spot) {
        JsonNode rule = spot.rule();
        assertThat(SchemaWalk.typeOf(rule)).as("type of " + spot.at()).isEqualTo(SchemaWalk.typeOfValue(spot.value()));
        List<JsonNode> bad = new ArrayList<>(List.of(DoubleNode.valueOf(0.5)));
        if (rule.has("minimum")) {
            bad.add(LongNode.valueOf(rule.get("minimum").asLong() - 1));
            bad.add(LongNode.valueOf(rule.get("maximum").asLong() + 1));
        }
        if (rule.has("minLength") || rule.has("pattern")) {
            bad.add(TextNode.valueOf(""));
        }
        rule.at("/not/enum").forEach(bad::add);
        for (String key : texts(rule.path("required"))) {
            bad.add(spot.value().<ObjectNode>deepCopy().set(key, NullNode.instance));
        }
        for (String key : texts(rule.at("/propertyNames/not/enum"))) {
            bad.add(spot.value().<ObjectNode>deepCopy().set(key, IntNode.valueOf(1)));
        }
        return bad;
    }

    @ParameterizedTest
    @FieldSource("KINDS")
    void schemasAndReadersKnowTheSameWords(String kind) throws IOException {
        for (JsonNode sample : samples(kind)) {
            for (Spot spot : schema(kind).spots(sample)) {
                Set<String> words = new HashSet<>();
                for (String fault : spot.value().isTextual()
                        ? faults(kind, with(sample, spot, TextNode.valueOf("?")))
                        : List.<String>of()) {
                    if (fault.matches(".* must be (one of .*|\\w+), not \"\\?\"")) {
                        words.addAll(List.of(fault.replaceAll(".* must be (one of )?|, not .*", "")
                                .split(", ")));
                    }
                }
                if (spot.at().toString().endsWith("/rule")) {
                    words.removeIf(word -> Rule.withId(word).orElseThrow().isVerdict());
                }
                assertThat(words)
                        .as(spot.at().toString())
                        .isEqualTo(texts(spot.rule().path("enum")));
            }
        }
    }
}
