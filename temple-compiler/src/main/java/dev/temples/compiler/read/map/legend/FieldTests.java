package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.FieldValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A rule's {@code where}: what it asks of a thing's fields, and the fields that its regular expressions make. */
public final class FieldTests {
    /** Stands for any one of a thing's own fields. */
    public static final String ANY = "*";

    static final String MATCHES = "matches";

    private static final String GROUP = "\\(\\?<([a-zA-Z][a-zA-Z0-9]*)>";

    /** An absent one asks for an unset field. */
    public final List<JsonValue> members = new ArrayList<>();

    /** The names of the groups of its regular expressions. */
    public final Set<String> groups = new HashSet<>();

    private final Map<String, Pattern> patterns = new HashMap<>();

    FieldTests(JsonValue where) {
        for (JsonValue member : where.membersWithNulls()) {
            members.add(member);
            compile(member);
            if (member.key().equals(ANY) && isUnset(member)) {
                member.keyError("\"*\" stands for a field that is set; name the one that must be unset");
            }
        }
    }

    private void compile(JsonValue wanted) {
        if (!isPattern(wanted)) {
            for (JsonValue part : wanted.parts()) {
                compile(part);
            }
            return;
        }
        String regex = wanted.peek(MATCHES).text().orElseThrow();
        try {
            patterns.put(regex, Pattern.compile(regex));
        } catch (PatternSyntaxException e) {
            wanted.peek(MATCHES).error("\"matches\" is no regular expression: " + e.getDescription());
        }
        for (JsonValue other : wanted.members()) {
            if (!other.key().equals(MATCHES) && !Shape.isComment(other.key())) {
                other.keyError("\"matches\" stands alone in its object; delete " + other.subject());
            }
        }
        for (Matcher group = Pattern.compile(GROUP).matcher(regex); group.find(); ) {
            groups.add(group.group(1));
        }
    }

    private static boolean isPattern(JsonValue wanted) {
        return wanted.isObject() && wanted.peek(MATCHES).isText();
    }

    boolean fit(Traits thing) {
        for (JsonValue wanted : members) {
            if (wanted.key().equals(ANY)
                    ? fitting(wanted, thing).isEmpty()
                    : !isEqual(wanted, thing.field(wanted.key()), null)) {
                return false;
            }
        }
        return true;
    }

    /** What the groups hold for a thing that fits. Each complaint continues a sentence that names the thing. */
    public Map<String, Object> captures(Traits thing, List<String> complaints) {
        Map<String, Object> captures = new HashMap<>();
        for (JsonValue wanted : members) {
            List<String> fields = wanted.key().equals(ANY) ? fitting(wanted, thing) : List.of(wanted.key());
            if (fields.size() > 1) {
                complaints.add("has several fields that fit \"*\", such as " + Spelling.quote(fields.get(0)) + " and "
                        + Spelling.quote(fields.get(1)) + "; put a rule first that names the one that counts");
            }
            isEqual(wanted, thing.field(fields.get(0)), captures);
        }
        return captures;
    }

    private List<String> fitting(JsonValue wanted, Traits thing) {
        List<String> fitting = new ArrayList<>(0);
        for (Map.Entry<String, Object> field : thing.object().fields().entrySet()) {
            if (isEqual(wanted, field.getValue(), null)) {
                fitting.add(field.getKey());
            }
        }
        return fitting;
    }

    /** Plain values are compared as text, since a Tiled property that was given no type holds {@code true} as text. */
    private boolean isEqual(JsonValue wanted, @Nullable Object field, @Nullable Map<String, Object> captures) {
        if (field == null || !wanted.isPresent()) {
            return field == null && isUnset(wanted);
        }
        if (field instanceof List<?> list) {
            List<JsonValue> entries = wanted.isList() ? wanted.listWithGaps() : List.of(wanted);
            boolean equal = entries.size() == list.size();
            for (int i = 0; equal && i < entries.size(); i++) {
                equal = isEqual(entries.get(i), list.get(i), captures);
            }
            return equal;
        }
        if (wanted.isList()) {
            return wanted.peekEntries().stream().anyMatch(choice -> isEqual(choice, field, captures));
        }
        if (field instanceof Map<?, ?> object) {
            boolean equal = wanted.isObject();
            for (JsonValue member : equal ? wanted.membersWithNulls() : List.<JsonValue>of()) {
                equal = equal && isEqual(member, object.get(member.key()), captures);
            }
            return equal;
        }
        String text = FieldValues.text(field);
        return wanted.isObject()
                ? isPattern(wanted) && matches(wanted.peek(MATCHES), text, captures)
                : FieldValues.text(wanted.data()).equals(text);
    }

    private boolean matches(JsonValue regex, String text, @Nullable Map<String, Object> captures) {
        Pattern pattern = patterns.get(regex.text().orElseThrow());
        Matcher matcher = pattern == null ? null : pattern.matcher(text);
        try {
            if (matcher == null || !matcher.matches()) {
                return false;
            }
        } catch (StackOverflowError tooLong) {
            patterns.remove(matcher == null ? "" : matcher.pattern().pattern());
            regex.error("this regular expression repeats a group too often on " + Spelling.quote(text)
                    + "; repeat a class of characters instead, as in [ab]* for (a|b)*");
            return false;
        }
        if (captures != null) {
            for (String name : groups) {
                String held = group(matcher, name);
                if (held != null && !held.isEmpty()) {
                    captures.put(name, held);
                }
            }
        }
        return true;
    }

    private static @Nullable String group(Matcher matcher, String name) {
        try {
            return matcher.group(name);
        } catch (IllegalArgumentException ofAnotherPattern) {
            // Java 17 cannot list a pattern's groups.
            return null;
        }
    }

    private static boolean isUnset(JsonValue wanted) {
        for (JsonValue choice : wanted.peekEntries()) {
            if (isUnset(choice)) {
                return true;
            }
        }
        return !wanted.isPresent()
                || wanted.isEmptyList()
                || (wanted.isText() && wanted.data().equals(""));
    }
}
