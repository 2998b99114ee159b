package dev.temples.compiler.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.source.JsonEdit;
import dev.temples.compiler.source.JsonEdit.Operation;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A JSON file to edit. Every byte that an edit does not concern stays as it is. */
public final class JsonText {
    final Text text;
    final Splicer splicer;
    private final Charset charset;

    /** These bytes must be a JSON object that {@link JsonFile} reads. */
    public JsonText(byte[] bytes) {
        Charset stated = JsonFile.charsetOf(bytes);
        // The reader lets a comment hold bytes that are no UTF-8. Latin-1 gives every byte back.
        boolean isGarbled = stated.equals(UTF_8) && !Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
        charset = isGarbled ? ISO_8859_1 : stated;
        text = new Text(new String(bytes, charset));
        splicer = new Splicer(text);
    }

    /**
     * Makes one change.
     *
     * @throws IllegalArgumentException if the file has no place for it
     */
    public void apply(JsonEdit edit) {
        List<String> path = edit.path();
        Container container = root();
        for (int i = 0; i < path.size() - 1; i++) {
            container = enter(container, path.get(i), path.get(i + 1).equals(JsonEdit.END), edit);
        }
        String key = path.get(path.size() - 1);
        Optional<EntrySpan> entry = container.find(key);
        if (edit.operation() == Operation.REMOVE) {
            splicer.remove(container, entry.orElseThrow(() -> noPlace(edit)));
        } else if (entry.isPresent() && (container.isObject || edit.operation() == Operation.REPLACE)) {
            splicer.replace(entry.get(), writable(edit.value().orElseThrow()));
        } else if (edit.operation() == Operation.ADD && (container.isObject || key.equals(JsonEdit.END))) {
            add(container, key, edit.value().orElseThrow());
        } else {
            throw noPlace(edit);
        }
    }

    /** The file as it now is. */
    public byte[] bytes() {
        return text.toString().getBytes(charset);
    }

    Container root() {
        return new Container(text, text.nextToken(0));
    }

    /** The object or list under a key, made if need be. */
    private Container enter(Container parent, String key, boolean isList, JsonEdit edit) {
        if (parent.find(key).isEmpty() && parent.isObject) {
            add(parent, key, "null");
            return enter(new Container(text, parent.open), key, isList, edit);
        }
        EntrySpan entry = parent.find(key).orElseThrow(() -> noPlace(edit));
        String brackets = isList ? "[]" : "{}";
        boolean isBare = text.at(entry.value()) == 'n'
                || (entry.end() == entry.value() + 2
                        && text.slice(entry.value(), entry.end()).equals(brackets));
        if (isBare) {
            // A list of objects, such as a plan's edits, reads best with a line for each.
            boolean givesLines = isList
                    && text.startsLine(entry.start())
                    && edit.value().orElse("").startsWith("{");
            splicer.replace(entry, givesLines ? splicer.opened(brackets, text.indent(entry.start())) : brackets);
        }
        if (text.at(entry.value()) != '{' && text.at(entry.value()) != '[') {
            throw noPlace(edit);
        }
        return new Container(text, entry.value());
    }

    private void add(Container container, String key, String value) {
        splicer.append(
                container, Clipping.of(writable(container.isObject ? JsonTree.quote(key) + ": " + value : value)));
    }

    /** In a file of unknown encoding only ASCII is safe. */
    private String writable(String json) {
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < json.length(); i++) {
            char c = json.charAt(i);
            safe.append(c > '~' && charset.equals(ISO_8859_1) ? "\\u%04x".formatted((int) c) : String.valueOf(c));
        }
        return safe.toString();
    }

    private static IllegalArgumentException noPlace(JsonEdit edit) {
        return new IllegalArgumentException("the file has no place " + edit.pointer());
    }
}
