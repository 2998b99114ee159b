package dev.temples.compiler.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a file's bytes into a tree of {@link JsonValue}s. */
public final class JsonFile {
    // Without canonical names Jackson parses characters, not bytes, so its columns are the ones that an editor shows.
    private static final JsonFactory JACKSON = new JsonFactoryBuilder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final Source source;
    private final byte[] bytes;
    private final JsonParser parser;
    private boolean knownUtf8;

    private JsonFile(Source source, byte[] bytes, JsonParser parser) {
        this.source = source;
        this.bytes = bytes;
        this.parser = parser;
    }

    /** A file's bytes, cut short just past the size that {@link #parse} refuses. */
    public static byte[] bytesOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(Limit.FILE_BYTES.max() + 1);
        }
    }

    /**
     * The file's one value; empty if the file is no JSON. A duplicate key is reported and still gives a tree.
     *
     * @param file the file as messages name it
     * @param problems takes the faults found now, and those that the values find later
     */
    public static Optional<JsonValue> parse(Path file, byte[] bytes, Diagnostics problems) {
        if (bytes.length > Limit.FILE_BYTES.max()) {
            problems.error(Location.startOf(file), Limit.FILE_BYTES.refusal("the file"));
            return Optional.empty();
        }
        try (JsonParser parser = JACKSON.createParser(bytes)) {
            return new JsonFile(new Source(file, problems), bytes, parser).root();
        } catch (IOException e) {
            problems.error(Location.startOf(file), "the file is not text in UTF-8 or UTF-16");
            return Optional.empty();
        }
    }

    private Optional<JsonValue> root() throws IOException {
        try {
            if (parser.nextToken() == null) {
                source.error(Location.startOf(source.file()), "the file is empty");
                return Optional.empty();
            }
            JsonValue root = value(null, null, 1);
            refuseTextAfterTheEnd();
            return Optional.of(root);
        } catch (JsonProcessingException e) {
            error(
                    e.getLocation() != null ? e.getLocation() : parser.currentLocation(),
                    SyntaxErrors.explain(e, parser));
            return Optional.empty();
        }
    }

    private void refuseTextAfterTheEnd() throws IOException {
        String message = "there is text after the end of the JSON; look for a closing bracket too many before it";
        try {
            if (parser.nextToken() != null) {
                error(parser.currentTokenLocation(), message);
            }
        } catch (JsonParseException e) {
            error(e.getLocation(), message);
        }
    }

    private JsonValue value(@Nullable String key, @Nullable JsonLocation keyStart, int depth) throws IOException {
        JsonLocation start = parser.currentTokenLocation();
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && depth > Limit.NESTING.max()) {
            throw new JsonParseException(parser, Limit.NESTING.refusal("this value"), start);
        }
        Object content = switch (token) {
            case START_OBJECT -> members(depth);
            case START_ARRAY -> elements(key, depth);
            case VALUE_STRING -> text(start);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(start);
            case VALUE_TRUE, VALUE_FALSE -> token == JsonToken.VALUE_TRUE;
            default -> null;
        };
        return new JsonValue(source, key, keyStart, start, content);
    }

    private JsonValue.Members members(int depth) throws IOException {
        Map<String, JsonValue> members = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            JsonLocation keyStart = parser.currentTokenLocation();
            String key = text(keyStart);
            parser.nextToken();
            JsonValue first = members.putIfAbsent(key, value(key, keyStart, depth + 1));
            if (first != null) {
                error(
                        keyStart,
                        "duplicate key " + Spelling.quote(key) + "; the first is on line "
                                + first.keyLocation().line());
            }
        }
        return new JsonValue.Members(members);
    }

    private JsonValue.Elements elements(@Nullable String key, int depth) throws IOException {
        List<JsonValue> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            elements.add(value(key, null, depth + 1));
        }
        return new JsonValue.Elements(elements);
    }

    private String text(JsonLocation start) throws IOException {
        String text = parser.getText();
        // The decoder puts U+FFFD for a byte that it cannot read, which would silently change a name.
        if (!knownUtf8 && text.indexOf('\uFFFD') >= 0) {
            knownUtf8 = Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8));
            if (!knownUtf8) {
                throw new JsonParseException(parser, "this text is not in UTF-8; save the file as UTF-8", start);
            }
        }
        return text;
    }

    private Object number(JsonLocation start) throws IOException {
        try {
            return parser.getDecimalValue();
        } catch (NumberFormatException e) {
            throw new JsonParseException(parser, "this number's exponent is too large", start, e);
        }
    }

    private void error(JsonLocation at, String message) {
        source.error(new Location(source.file(), Math.max(1, at.getLineNr()), Math.max(1, at.getColumnNr())), message);
    }
}
