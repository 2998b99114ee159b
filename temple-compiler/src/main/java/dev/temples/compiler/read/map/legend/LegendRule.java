package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.Shape;
import dev.temples.internal.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One rule of a legend, as it is written. */
public final class LegendRule {
    public static final Keywords<Role> ROLES = Keywords.of(Role.values());
    /** Every key that says what a thing means. */
    public static final List<String> MEANING_KEYS = List.of(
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
            "throughWalls",
            "mayDangle",
            "keepOffset",
            "shape",
            "enterFrom",
            "exitTo",
            "size",
            "offset",
            "refills",
            "missable");

    /** Every key whose value may name fields. */
    public static final List<String> FILLED_KEYS = withAt(MEANING_KEYS);

    /** What a drafted rule says that its things are, until someone fills it in. */
    public static final String UNFILLED = "?";

    private static final Shape RULE = Shape.of("a rule of the legend")
            .and(Selectors.KEYS)
            .and(MEANING_KEYS)
            .misplaced("in an entry of \"things\"", "at")
            .yielding("level", "id", "hasShapes", "mayDangle", "keepOffset")
            .yielding("shape", "enterFrom", "exitTo", "size", "offset");
    private static final Shape THING = Shape.of("an entry of \"things\"", "name")
            .and(FILLED_KEYS)
            .misplaced("under \"at\"", "level", "x", "y", "width", "height");

    /** Its place in the legend. The entries of {@code things} follow the rules. */
    public final int index;

    public final JsonValue json;
    public final Selectors selectors;
    /** Whether it is an entry of {@code things}. */
    public final boolean isThing;
    /** What it says that its things are, unless a field says so or it has a fault. */
    public final @Nullable Role role;

    /** The fields that it reads, each with the first value that names it. */
    public final Map<String, JsonValue> fields = new LinkedHashMap<>();

    private final Set<String> keysWithFields = new HashSet<>();

    private LegendRule(int index, JsonValue json, boolean isThing) {
        this.index = index;
        this.json = json;
        this.isThing = isThing;
        selectors = new Selectors(isThing ? json.peek("") : json);
        role = json.peek("is").data() instanceof String word ? ROLES.find(word).orElse(null) : null;
        for (String key : isThing ? FILLED_KEYS : MEANING_KEYS) {
            for (String field : FieldFiller.fieldsIn(json.peek(key))) {
                fields.putIfAbsent(field, json.peek(key));
                keysWithFields.add(key);
            }
        }
    }

    private static List<String> withAt(List<String> keys) {
        List<String> all = new ArrayList<>(keys);
        all.add("at");
        return List.copyOf(all);
    }

    /** The rule, unless it is no object or does not say what its things are. */
    static Optional<LegendRule> read(int index, JsonValue json) {
        JsonObject rule = json.object(RULE);
        return rule.require("is").text().isEmpty()
                ? Optional.empty()
                : Optional.of(new LegendRule(index, rule.formatsOwn(), false));
    }

    /** The same for an entry of {@code things}. */
    static Optional<LegendRule> thing(int index, JsonValue json) {
        JsonObject entry = json.object(THING);
        entry.require("at").members();
        entry.get("at").peek("level").name();
        Optional<LegendRule> thing =
                entry.require("is").text().map(is -> new LegendRule(index, entry.formatsOwn(), true));
        if (entry.get("name").name().isEmpty()
                && !entry.get("name").isPresent()
                && thing.isPresent()
                && !thing.get().says(Role.START)) {
            json.error("this thing needs a \"name\", which serves as its id");
        }
        return thing;
    }

    /** Stands in for the rule of what has none. */
    static LegendRule none(JsonValue legend) {
        return new LegendRule(-1, legend.peek(""), true);
    }

    /** Whether it gives this role outright, and not through a field. */
    public boolean says(Role other) {
        return role == other;
    }

    public boolean hasFields(String key) {
        return keysWithFields.contains(key);
    }

    /** Such as {@code the rule on line 7 of keep.json}. */
    public String place() {
        return (isThing ? "the thing" : "the rule") + " on line "
                + json.location().line() + " of "
                + PathText.name(json.location().file());
    }

    /** The line, if any, that stands for so many rules that are not told of. */
    public static List<String> later(int rules) {
        return rules == 0 ? List.of() : List.of("The same goes for " + Wording.count(rules, "later rule") + ".");
    }
}
