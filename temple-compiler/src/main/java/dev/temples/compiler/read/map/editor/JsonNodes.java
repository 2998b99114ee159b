package dev.temples.compiler.read.map.editor;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.SyntaxErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Streams a JSON file into {@link Node}s. Most of a large file is pictures and tile data, which never become nodes. */
final class JsonNodes {

    private static final JsonFactory JACKSON = new JsonFactoryBuilder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(MapLimit.FILE_BYTES.max())
                    .build())
            .build();

    private final Path file;
    private final JsonParser parser;
    private final FileTally tally;

    private JsonNodes(Path file, JsonParser parser, FileTally tally) {
        this.tally = tally;
        this.file = file;
        this.parser = parser;
    }

    /** The file's object. If it holds a list instead, that is the {@link Node#CONTENT} of the result. */
    static Node parse(Path file, InputStream in, JsonFormat format, FileTally tally) throws IOException {
        // Jackson counts columns as an editor does only if it is given characters.
        try (JsonParser parser = JACKSON.createParser(Documents.text(in))) {
            return new JsonNodes(file, parser, tally).root(format);
        }
    }

    private Node root(JsonFormat format) throws IOException {
        Node outer = new Node("", Location.startOf(file));
        try {
            if (parser.nextToken() == null) {
                throw outer.fault("the file is empty");
            }
            Object value = value(format, outer, 1);
            if (parser.nextToken() != null) {
                throw new MapFault(here(), "there is text after the end of the JSON");
            }
            if (value instanceof Node node) {
                return node;
            }
            if (value != null) {
                outer.put(Node.CONTENT, value);
            }
            return outer;
        } catch (JsonProcessingException e) {
            throw new MapFault(
                    at(e.getLocation() != null ? e.getLocation() : parser.currentLocation()),
                    SyntaxErrors.explain(e, parser));
        }
    }

    private @Nullable Object value(JsonFormat format, Node owner, int depth) throws IOException {
        tally.add(MapLimit.VALUES, 1, owner.location());
        if (depth > MapLimit.NESTING.max()) {
            throw new MapFault(here(), MapLimit.NESTING.refusal("this value"));
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(format, depth);
            case START_ARRAY -> list(format, owner, depth);
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> owner.decimal("a value here", parser.getText());
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }

    private Node object(JsonFormat format, int depth) throws IOException {
        Node node = new Node("", here());
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            boolean isList = parser.nextToken() == JsonToken.START_ARRAY;
            Object value = switch (format.use(node, key)) {
                case KEEP -> value(format, node, depth + 1);
                case KEEP_WHOLE -> value(JsonFormat.WHOLE, node, depth + 1);
                case NUMBERS -> isList ? numbers(node) : value(format, node, depth + 1);
                case PICTURES -> isList ? records(JsonFormat.PICTURE) : value(format, node, depth + 1);
                case OLD_CELLS -> isList ? records(JsonFormat.OLD_CELL) : value(format, node, depth + 1);
                case SKIP -> {
                    parser.skipChildren();
                    yield null;
                }
            };
            // The format still needs the first members of a node that is only counted.
            if (value != null && (tally.keeps() || (node.isSmall() && !(value instanceof Node)))) {
                node.put(key, value);
            }
        }
        return node;
    }

    private List<Object> list(JsonFormat format, Node owner, int depth) throws IOException {
        List<Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            Object item = value(format, owner, depth + 1);
            if (item != null && tally.keeps()) {
                items.add(item);
            }
        }
        return items;
    }

    private int[] numbers(Node owner) throws IOException {
        IntList numbers = new IntList();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            tally.add(MapLimit.TILES, 1, owner.location());
            long number = parser.currentToken() == JsonToken.VALUE_NUMBER_INT ? parser.getLongValue() : -1;
            if (number >>> Integer.SIZE != 0) {
                throw new MapFault(here(), TileData.noTile(parser.getText()));
            }
            numbers.add((int) number);
        }
        return numbers.toArray();
    }

    /**
     * The packed numbers, or the fault of a list that is not as expected. A key that holds a pair stands twice. They take
     * less room than their text, and count as tiles only if their layer is read.
     */
    private Object records(List<String> keys) throws IOException {
        JsonStreamContext outer = parser.getParsingContext().getParent();
        IntList numbers = new IntList();
        int[] record = new int[keys.size()];
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (!fill(record, keys)) {
                MapFault fault =
                        new MapFault(here(), "a tile here must have whole numbers for " + new LinkedHashSet<>(keys));
                while (!parser.getParsingContext().equals(outer)) {
                    parser.nextToken();
                }
                return fault;
            }
            for (int number : record) {
                numbers.add(number);
            }
        }
        return numbers.toArray();
    }

    private boolean fill(int[] record, List<String> keys) throws IOException {
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            return false;
        }
        int filled = 0;
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            parser.nextToken();
            int first = keys.indexOf(key);
            if (first < 0) {
                parser.skipChildren();
                continue;
            }
            int last = keys.lastIndexOf(key);
            for (int i = first; i <= last; i++) {
                if ((first < last ? parser.nextToken() : parser.currentToken()) != JsonToken.VALUE_NUMBER_INT) {
                    return false;
                }
                record[i] = parser.getIntValue();
                filled |= 1 << i;
            }
            if (first < last && parser.nextToken() != JsonToken.END_ARRAY) {
                return false;
            }
        }
        return Integer.bitCount(filled) == record.length;
    }

    private Location here() {
        return at(parser.currentTokenLocation());
    }

    private Location at(JsonLocation at) {
        return new Location(file, Math.max(1, at.getLineNr()), Math.max(1, at.getColumnNr()));
    }
}
