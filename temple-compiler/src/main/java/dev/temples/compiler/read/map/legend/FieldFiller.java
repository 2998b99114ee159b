package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.FieldValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts one thing's fields in the place of each {@code {field}} in a rule's values. */
public final class FieldFiller {
    private static final Pattern FIELD = Pattern.compile("\\{([^{}]+)\\}");
    private static final int LONGEST_PLAIN_NUMBER = 40;

    /** Keys whose value is a whole number, which a group of a regular expression or an untyped property holds as text. */
    private static final Set<String> COUNTS = Set.of("count", "atLeast");

    private static final Map<String, String> SIDES =
            Map.of("up", "north", "right", "east", "down", "south", "left", "west");

    private static final Pattern WHOLE = Pattern.compile("\\d{1,9}");

    private final Function<String, @Nullable FieldValue> fields;
    private final Set<String> filledTexts = new HashSet<>();
    /** What could not be filled in. */
    public final List<String> faults = new ArrayList<>();

    public FieldFiller(Function<String, @Nullable FieldValue> fields) {
        this.fields = fields;
    }

    /** The fields that a value names, in its texts and in its keys. */
    static List<String> fieldsIn(JsonValue value) {
        List<String> names = new ArrayList<>();
        if (value.isText()) {
            addFields(value.key().equals(FieldTests.MATCHES) ? "" : value.text().orElseThrow(), names);
        } else if (value.isList() || value.isObject()) {
            for (JsonValue part : value.isList() ? value.listWithGaps() : value.members()) {
                if (value.isObject()) {
                    addFields(part.key(), names);
                }
                names.addAll(fieldsIn(part));
            }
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
            Optional<FieldValue> field = fill(value.text().orElseThrow());
            if (COUNTS.contains(value.key())
                    && field.orElse(null) instanceof FieldValue.Text text
                    && WHOLE.matcher(text.text()).matches()) {
                return Optional.of(new BigDecimal(text.text()));
            }
            return field.isPresent() ? Optional.of(json(field.get(), value)) : Optional.empty();
        }
        if (value.isList()) {
            return Optional.of(fillList(value.list()));
        }
        if (value.isObject()) {
            JsonTree object = JsonTree.object();
            for (JsonValue member : value.members()) {
                Optional<FieldValue> key = fill(member.key());
                if (key.isPresent()) {
                    object.put(plainText(key.get()), fill(member));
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
            for (FieldValue value : fillAsList(side.text().orElse(""))) {
                for (String word : plainText(value).split(",", -1)) {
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
            // A list that a field holds gives its entries.
            for (Object filled :
                    entry.isText() ? entries(entry) : List.of(fill(entry).orElseThrow())) {
                list.add(filled);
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
                    value.orElse("") instanceof BigDecimal number && member.isText() ? plainText(number) : value);
        }
        return filled;
    }

    private List<Object> entries(JsonValue text) {
        List<Object> entries = new ArrayList<>();
        for (FieldValue entry : fillAsList(text.text().orElseThrow())) {
            entries.add(json(entry, text));
        }
        return entries;
    }

    /** What a text stands for: nothing, one value, or the entries of a list. */
    public List<FieldValue> fillAsList(String text) {
        FieldValue value = fill(text).orElse(null);
        return value instanceof FieldValue.Items list ? list.items() : value == null ? List.of() : List.of(value);
    }

    private Optional<FieldValue> fill(String text) {
        Matcher field = FIELD.matcher(text);
        if (field.matches()) {
            return Optional.ofNullable(fields.apply(field.group(1)));
        }
        StringBuilder filled = new StringBuilder();
        int done = 0;
        for (field.reset(); field.find(); done = field.end()) {
            FieldValue value = fields.apply(field.group(1));
            if (value == null || value instanceof FieldValue.Items || value instanceof FieldValue.Members) {
                faults.add(Spelling.quote(text) + " needs the field " + Spelling.quote(field.group(1))
                        + (value == null
                                ? ", which is unset; set it in the editor, or put a rule with \"where\": {"
                                        + Spelling.quote(field.group(1)) + ": null} first"
                                : " to be one plain value, and it holds several"));
                return Optional.empty();
            }
            filled.append(text, done, field.start()).append(plainText(value));
        }
        return Optional.of(
                new FieldValue.Text(filled.append(text, done, text.length()).toString()));
    }

    private Object json(FieldValue field, JsonValue written) {
        if (field instanceof FieldValue.Items items) {
            JsonTree list = JsonTree.list();
            for (FieldValue item : items.items()) {
                list.add(json(item, written));
            }
            return list;
        }
        if (field instanceof FieldValue.Members members) {
            JsonTree object = JsonTree.object();
            for (Map.Entry<String, FieldValue> member : members.members().entrySet()) {
                object.put(member.getKey(), json(member.getValue(), written));
            }
            return object;
        }
        if (field instanceof FieldValue.Flag flag) {
            return flag.on();
        }
        if (field instanceof FieldValue.Numeric number) {
            return number.number();
        }
        if (field instanceof FieldValue.Reference) {
            faults.add(jsonText(written) + " is a reference to an object, which only \"opens\" and \"to\" take");
        }
        String text = plainText(field);
        if (!text.equals(written.data())) {
            filledTexts.add(text);
        }
        return text;
    }

    /** A field's or a rule's plain value as text, in which equal numbers are equal. */
    static String plainText(Object value) {
        if (value instanceof FieldValue.Text text) {
            return text.text();
        }
        if (value instanceof FieldValue.Flag flag) {
            return Boolean.toString(flag.on());
        }
        if (value instanceof FieldValue.Reference reference) {
            return reference.id();
        }
        if ((value instanceof FieldValue.Numeric field ? field.number() : value) instanceof BigDecimal number) {
            BigDecimal bare = number.stripTrailingZeros();
            return Math.abs((long) bare.scale()) > LONGEST_PLAIN_NUMBER ? bare.toString() : bare.toPlainString();
        }
        return value.toString();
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
