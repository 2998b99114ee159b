package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.FieldValues;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts one thing's fields in the place of each {@code {field}} in a rule's values. */
public final class FieldFiller {
    private static final Pattern FIELD = Pattern.compile("\\{([^{}]+)\\}");

    /** Keys whose value is a whole number, which a group of a regular expression or an untyped property holds as text. */
    private static final Set<String> COUNTS = Set.of("count", "atLeast");

    private static final Map<String, String> SIDES =
            Map.of("up", "north", "right", "east", "down", "south", "left", "west");

    private final Map<String, @Nullable Object> fields;
    private final Set<String> filledTexts = new HashSet<>();
    /** What could not be filled in. */
    public final List<String> faults = new ArrayList<>();

    public FieldFiller(Map<String, @Nullable Object> fields) {
        this.fields = fields;
    }

    /** The fields that a value names, in its texts and in its keys. */
    static List<String> fieldsIn(JsonValue value) {
        List<String> names = new ArrayList<>();
        if (value.isText()) {
            addFields(value.key().equals(FieldTests.MATCHES) ? "" : value.text().orElseThrow(), names);
        }
        for (JsonValue part : value.parts()) {
            addFields(value.isObject() ? part.key() : "", names);
            names.addAll(fieldsIn(part));
        }
        return names;
    }

    private static void addFields(String text, List<String> names) {
        if (text.indexOf('{') >= 0) {
            for (Matcher field = FIELD.matcher(text); field.find(); ) {
                names.add(field.group(1));
            }
        }
    }

    /** Whether this text came from a field, in whole or in part. */
    public boolean made(String text) {
        return filledTexts.contains(text);
    }

    /** The value as a {@link JsonTree} holds one; empty if it is only a field that is unset. */
    public Optional<Object> fill(JsonValue value) {
        if (value.isText() && !value.key().equals(FieldTests.MATCHES)) {
            Optional<Object> field = fill(value.text().orElseThrow());
            if (COUNTS.contains(value.key()) && field.orElse(null) instanceof String text && text.matches("\\d{1,9}")) {
                return Optional.of(new BigDecimal(text));
            }
            return field.isPresent() ? Optional.of(json(field.get(), value)) : Optional.empty();
        }
        if (value.isList()) {
            return Optional.of(fillList(value.list()));
        }
        if (value.isObject()) {
            JsonTree object = JsonTree.object();
            for (JsonValue member : value.members()) {
                Optional<Object> key = fill(member.key());
                if (key.isPresent()) {
                    object.put(FieldValues.text(key.get()), fill(member));
                }
            }
            return Optional.of(object);
        }
        return value.isPresent() ? Optional.of(value.data()) : Optional.empty();
    }

    /** The same for {@code items} or {@code locked}. An amount whose field is 0 is left out, as for an empty chest. */
    public Optional<Object> fillGoods(JsonValue goods) {
        if (!goods.isList()) {
            return isNone(goods) ? Optional.empty() : fill(goods);
        }
        return Optional.of(
                fillList(goods.list().stream().filter(entry -> !isNone(entry)).toList()));
    }

    private boolean isNone(JsonValue amount) {
        return amount.peek("count").isText()
                && fill(amount.peek("count")).orElse("") instanceof BigDecimal count
                && count.signum() == 0;
    }

    /** The same for sides. A field may list them with commas, and call them as a screen does. */
    public Optional<Object> fillSides(JsonValue sides) {
        JsonTree list = JsonTree.list();
        List<String> words = new ArrayList<>();
        for (JsonValue side : sides.oneOrList()) {
            for (Object value : fillAsList(side.text().orElse(""))) {
                for (String word : FieldValues.text(value).split(",", -1)) {
                    words.add(SIDES.getOrDefault(Spelling.letters(word), word.strip()));
                }
            }
        }
        words.forEach(list::add);
        return words.isEmpty() && !sides.isList()
                ? Optional.empty()
                : Optional.of(words.size() == 1 ? words.get(0) : list);
    }

    private JsonTree fillList(List<JsonValue> entries) {
        JsonTree list = JsonTree.list();
        for (JsonValue entry : entries) {
            if (entry.isText()) {
                // A list that a field holds gives its entries.
                for (Object field : fillAsList(entry.text().orElseThrow())) {
                    list.add(json(field, entry));
                }
            } else {
                list.add(fill(entry).orElseThrow());
            }
        }
        return list;
    }

    /** The same for a place or selectors, in which a field that holds a number may give a name, and null means unset. */
    public JsonTree fillNames(JsonValue object) {
        JsonTree filled = JsonTree.object();
        for (JsonValue member : object.membersWithNulls()) {
            Optional<Object> value = !member.isPresent()
                    ? Optional.of(member.data())
                    : member.isObject() ? Optional.of(fillNames(member)) : fill(member);
            filled.put(
                    member.key(),
                    value.orElse("") instanceof BigDecimal number && member.isText()
                            ? FieldValues.text(number)
                            : value);
        }
        return filled;
    }

    /** What a text stands for: nothing, one value, or the entries of a list. */
    public List<?> fillAsList(String text) {
        Object value = fill(text).orElse(null);
        return value instanceof List<?> list ? list : value == null ? List.of() : List.of(value);
    }

    private Optional<Object> fill(String text) {
        Matcher field = FIELD.matcher(text);
        if (field.matches()) {
            return Optional.ofNullable(fields.get(field.group(1)));
        }
        StringBuilder filled = new StringBuilder();
        int done = 0;
        for (field.reset(); field.find(); done = field.end()) {
            Object value = fields.get(field.group(1));
            if (value == null || value instanceof List || value instanceof Map) {
                faults.add(Spelling.quote(text) + " needs the field " + Spelling.quote(field.group(1))
                        + (value == null
                                ? ", which is unset; set it in the editor, or put a rule with \"where\": {"
                                        + Spelling.quote(field.group(1)) + ": null} first"
                                : " to be one plain value, and it holds several"));
                return Optional.empty();
            }
            filled.append(text, done, field.start()).append(FieldValues.text(value));
        }
        return Optional.of(filled.append(text, done, text.length()).toString());
    }

    private Object json(Object field, JsonValue written) {
        if (field instanceof List<?> items) {
            return JsonTree.list(items, item -> json(item, written));
        } else if (field instanceof Map<?, ?> members) {
            JsonTree object = JsonTree.object();
            members.forEach((name, member) -> object.put(name.toString(), json(member, written)));
            return object;
        } else if (field instanceof Boolean || field instanceof BigDecimal) {
            return field;
        } else if (field instanceof FieldValues.Reference) {
            faults.add(jsonText(written) + " is a reference to an object, which only \"opens\" and \"to\" take");
        }
        String text = FieldValues.text(field);
        if (!text.equals(written.data())) {
            filledTexts.add(text);
        }
        return text;
    }

    /** A rule's value on one line, with its nulls. */
    static String jsonText(JsonValue value) {
        if (!value.isObject()) {
            return JsonTree.inline(value.data());
        }
        List<String> members = new ArrayList<>();
        for (JsonValue member : value.membersWithNulls()) {
            members.add(JsonTree.quote(member.key()) + ": " + jsonText(member));
        }
        return "{" + String.join(", ", members) + "}";
    }
}
