package dev.temples.compiler.json;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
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
import dev.temples.model.GameData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a file's bytes into a {@link JsonTree}. */
public final class JsonFile {
    // Without canonical names Jackson parses characters, not bytes, so its columns are the ones that an editor shows.
    private static final JsonFactory JACKSON = new JsonFactoryBuilder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final FileFaults faults;
    private final byte[] bytes;
    private final JsonParser parser;
    private final @Nullable Object[] recent = new Object[1024];
    /** A stack of the places of all that the open objects and lists hold so far. */
    private int[] places = new int[256];

    private int placeCount;
    private int parts;
    private boolean wellEncoded;

    private JsonFile(FileFaults faults, byte[] bytes, JsonParser parser) {
        this.faults = faults;
        this.bytes = bytes;
        this.parser = parser;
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
            return new JsonFile(new FileFaults(file, problems), bytes, parser).root();
        } catch (IOException e) {
            problems.error(Location.startOf(file), "the file is not text in UTF-8 or UTF-16");
            return Optional.empty();
        }
    }

    private Optional<JsonValue> root() throws IOException {
        try {
            if (parser.nextToken() == null) {
                faults.error(Location.startOf(faults.file), "the file is empty");
                return Optional.empty();
            }
            JsonLocation start = parser.currentTokenLocation();
            JsonValue root = JsonValue.root(faults, start.getLineNr(), start.getColumnNr(), value(start, 1));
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

    private Object value(JsonLocation start, int depth) throws IOException {
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && depth > Limit.NESTING.max()) {
            throw new JsonParseException(parser, Limit.NESTING.refusal("this value"), start);
        }
        if (token.isStructStart()) {
            countPart(start);
        }
        return switch (token) {
            case START_OBJECT -> members(depth);
            case START_ARRAY -> elements(depth);
            case VALUE_STRING -> text(start);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(start);
            case VALUE_TRUE, VALUE_FALSE -> token == JsonToken.VALUE_TRUE;
            default -> GameData.Gap.NULL;
        };
    }

    /** Each costs many times its bytes, so the size of the file alone would not keep it within a small heap. */
    private void countPart(JsonLocation at) throws JsonParseException {
        if (++parts > Limit.PARTS.max()) {
            throw new JsonParseException(parser, Limit.PARTS.refusal("the file"), at);
        }
    }

    private JsonTree members(int depth) throws IOException {
        Map<String, Integer> lines = new HashMap<>();
        List<String> keys = new ArrayList<>();
        List<Object> values = new ArrayList<>();
        int first = placeCount;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            JsonLocation keyStart = parser.currentTokenLocation();
            countPart(keyStart);
            String key = text(keyStart);
            parser.nextToken();
            JsonLocation start = parser.currentTokenLocation();
            Object value = value(start, depth + 1);
            Integer earlier = lines.putIfAbsent(key, keyStart.getLineNr());
            if (earlier != null) {
                error(keyStart, "duplicate key " + Spelling.quote(key) + "; the first is on line " + earlier);
            } else {
                keys.add(key);
                values.add(value);
                push(start);
                push(keyStart);
            }
        }
        return new JsonTree(List.copyOf(keys), List.copyOf(values), popFrom(first));
    }

    private JsonTree elements(int depth) throws IOException {
        List<Object> values = new ArrayList<>();
        int first = placeCount;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            JsonLocation start = parser.currentTokenLocation();
            values.add(value(start, depth + 1));
            push(start);
        }
        return new JsonTree(null, List.copyOf(values), popFrom(first));
    }

    private void push(JsonLocation place) {
        if (placeCount == places.length) {
            places = Arrays.copyOf(places, 2 * placeCount);
        }
        places[placeCount++] = place.getLineNr();
        places[placeCount++] = place.getColumnNr();
    }

    private int[] popFrom(int first) {
        int[] popped = Arrays.copyOfRange(places, first, placeCount);
        placeCount = first;
        return popped;
    }

    private String text(JsonLocation start) throws IOException {
        String text = parser.getText();
        // The decoder puts U+FFFD for a byte that it cannot read, which would silently change a name.
        if (!wellEncoded && text.indexOf('\uFFFD') >= 0) {
            try {
                charsetOf(bytes).newDecoder().decode(ByteBuffer.wrap(bytes));
                wellEncoded = true;
            } catch (CharacterCodingException e) {
                throw new JsonParseException(parser, "this text is not in UTF-8; save the file as UTF-8", start, e);
            }
        }
        return (String) shared(text);
    }

    /** The encoding that Jackson finds and does not tell: by a byte-order mark, or the zero byte of an ASCII sign. */
    public static Charset charsetOf(byte[] bytes) {
        if (bytes.length < 2) {
            return UTF_8;
        }
        return bytes[0] == 0 || bytes[0] == (byte) 0xFE
                ? UTF_16BE
                : bytes[1] == 0 || bytes[0] == (byte) 0xFF ? UTF_16LE : UTF_8;
    }

    private Object number(JsonLocation start) throws IOException {
        try {
            return shared(parser.getDecimalValue());
        } catch (NumberFormatException e) {
            throw new JsonParseException(parser, "this number's exponent is too large", start, e);
        }
    }

    /** An equal value that was read lately, if there is one: a grid repeats a few tokens millions of times. */
    private Object shared(Object value) {
        int slot = value.hashCode() & (recent.length - 1);
        Object known = recent[slot];
        if (known != null && known.equals(value)) {
            return known;
        }
        recent[slot] = value;
        return value;
    }

    private void error(JsonLocation at, String message) {
        faults.error(new Location(faults.file, Math.max(1, at.getLineNr()), Math.max(1, at.getColumnNr())), message);
    }
}
