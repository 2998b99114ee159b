package dev.temples.compiler.starter;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The schemas that {@code temples:init} writes, in a real validator. */
public final class Schemas {
    public static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();
    static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);

    private static final Map<String, Schema> LOADED = new ConcurrentHashMap<>();

    private Schemas() {}

    static JsonNode source(String kind) {
        try {
            return JSON.readTree(Starter.files().get(".schemas/" + kind + ".schema.json"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What an editor would underline in a file of this kind, such as {@code layout}. */
    public static List<String> complaints(String kind, JsonNode document) {
        return LOADED.computeIfAbsent(kind, unused -> REGISTRY.getSchema(source(kind))).validate(document).stream()
                .map(Object::toString)
                .toList();
    }
}
