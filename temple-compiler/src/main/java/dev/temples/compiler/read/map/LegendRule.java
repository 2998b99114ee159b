package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One rule of a legend, as it is written. */
final class LegendRule {
    static final Keywords<Role> ROLES = Keywords.of(Role.values());
    /** Every key that says what a thing means. */
    static final List<String> MEANING_KEYS = List.of(
            "is",
            "toward",
            "items",
            "needs",
            "locked",
            "sets",
            "opens",
            "to",
            "shut",
            "opensWith",
            "mayBePlain",
            "automatic",
            "throughWalls");

    /** What a drafted rule says that its things are, until someone fills it in. */
    static final String UNFILLED = "?";

    private static final Shape SHAPE = shape();

    /** Its place in the legend. */
    final int index;

    final JsonValue json;
    final Selectors selectors;
    /** The fields that it reads, each with the first value that names it. */
    final Map<String, JsonValue> fields = new LinkedHashMap<>();

    private final Set<String> keysWithFields = new HashSet<>();

    private LegendRule(int index, JsonValue json) {
        this.index = index;
        this.json = json;
        selectors = new Selectors(json);
        for (String key : MEANING_KEYS) {
            for (String field : FieldFiller.fieldsIn(json.peek(key))) {
                fields.putIfAbsent(field, json.peek(key));
                keysWithFields.add(key);
            }
        }
    }

    private static Shape shape() {
        List<String> keys = new ArrayList<>(Selectors.KEYS);
        keys.addAll(MEANING_KEYS);
        return Shape.of("a rule of the legend", keys.toArray(new String[0]));
    }

    /** The rule, unless it is no object or does not say what its things are. */
    static Optional<LegendRule> read(int index, JsonValue json) {
        JsonValue is = json.object(SHAPE).require("is");
        if (is.text().isEmpty()) {
            return Optional.empty();
        }
        for (JsonValue member : json.membersWithNulls()) {
            // Read as left out, it would fit every thing.
            if (!member.isPresent() && Selectors.KEYS.contains(member.key())) {
                member.keyError(member.subject() + " cannot be null; leave the key out to fit any, or write \"\" to fit"
                        + " only things that have none");
            }
        }
        LegendRule rule = new LegendRule(index, json);
        if (is.data().equals(UNFILLED)) {
            is.error("the rule for " + rule.selectorText() + " is still to be filled in: \"is\" must be " + ROLES);
            return Optional.empty();
        }
        return Optional.of(rule);
    }

    /** Whether it gives this role outright, and not through a field. */
    boolean says(Role role) {
        return json.peek("is").data() instanceof String word && ROLES.find(word).orElse(null) == role;
    }

    boolean hasFields(String key) {
        return keysWithFields.contains(key);
    }

    /** Such as {@code "class": "Door"}. */
    String selectorText() {
        List<String> parts = new ArrayList<>();
        for (String key : Selectors.KEYS) {
            if (json.peek(key).isPresent()) {
                parts.add('"' + key + "\": " + FieldFiller.jsonText(json.peek(key)));
            }
        }
        return parts.isEmpty() ? "every thing" : String.join(", ", parts);
    }

    /** Such as {@code the rule on line 7 of keep.json}. */
    String place() {
        return "the rule on line " + json.location().line() + " of "
                + PathText.name(json.location().file());
    }
}
