package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.fields.Declarations;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.FieldValues;
import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.legend.FieldFiller;
import dev.temples.compiler.read.map.legend.FieldItems;
import dev.temples.compiler.read.map.legend.FieldTests;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.compiler.read.map.legend.Selectors;
import dev.temples.compiler.read.map.legend.Traits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a rule means. All that names no field is checked once, at its line in the temple file. A rule that names
 * fields is read again for each thing, with the thing's fields filled in.
 */
final class MeaningReader {
    private static final int MOST_UNFILLED_TOLD = 10;
    private static final List<String> FLAG_KEYS = List.of(
            "locked",
            "shut",
            "mayBePlain",
            "automatic",
            "throughWalls",
            "mayDangle",
            "refills",
            "missable",
            "keepOffset");

    private final Declarations declared;
    private final Diagnostics problems;
    private final FieldItems items;
    private final boolean missable;
    private final Set<String> knownFields;

    /** What a rule, followed by the values of its fields, was found to mean. */
    private final Map<List<?>, Meaning> known = new HashMap<>();

    private final Set<LegendRule> faulty = new HashSet<>();
    private final Set<LegendRule> taken = new HashSet<>();
    private final Set<LegendRule> lost = new HashSet<>();
    private final EditorMap.Editor editor;

    MeaningReader(
            Declarations declared, FieldItems items, Optional<EditorMap> map, boolean missable, Diagnostics problems) {
        this.missable = missable;
        this.declared = declared;
        this.items = items;
        this.problems = problems;
        knownFields = new TreeSet<>(map.isPresent() ? map.get().knownFields() : Set.of());
        knownFields.addAll(Traits.BUILT_IN);
        editor = map.isPresent() ? map.get().editor() : EditorMap.Editor.TILED;
    }

    /** Reports the faults that the rules have whatever things take them. */
    void check(List<LegendRule> rules) {
        List<LegendRule> unfilled = new ArrayList<>();
        for (LegendRule rule : rules) {
            if (rule.json.peek("is").data().equals(LegendRule.UNFILLED)) {
                unfilled.add(rule);
            }
        }
        faulty.addAll(unfilled);
        for (int i = 0; i < Math.min(unfilled.size(), MOST_UNFILLED_TOLD); i++) {
            JsonValue rule = unfilled.get(i).json;
            int more = i == MOST_UNFILLED_TOLD - 1 ? unfilled.size() - MOST_UNFILLED_TOLD : 0;
            String message = "the rule for " + Selectors.text(rule) + " is still to be filled in: \"is\" must be "
                    + LegendRule.ROLES;
            problems.add(Diagnostic.error(rule.peek("is").location(), message).plusDetails(LegendRule.later(more)));
        }
        for (LegendRule rule : rules) {
            if (!faulty.contains(rule)) {
                check(rule);
            }
        }
    }

    private void check(LegendRule rule) {
        int before = problems.errorCount();

        Optional<Meaning> meaning =
                new RuleValues(rule, rule.json, new FieldFiller(Map.of()), declared, missable).meaning();
        if (meaning.isEmpty() ? !rule.hasFields("is") : problems.errorCount() > before) {
            faulty.add(rule);
        } else if (meaning.isPresent() && rule.fields.isEmpty()) {
            known.put(List.of(rule), meaning.get());
        }
    }

    /** Reports each field that a {@code where} tests and the map has nowhere. */
    void checkTestedFields(List<LegendRule> rules) {
        for (LegendRule rule : rules) {
            for (JsonValue field : rule.selectors.where.members) {
                if (!field.key().equals(FieldTests.ANY)) {
                    knows(field.key(), field);
                }
            }
        }
    }

    private boolean knows(String field, JsonValue named) {
        if (knownFields.contains(field)) {
            return true;
        }
        String suggestion = Spelling.suggestion(field, knownFields);
        String cure = editor == EditorMap.Editor.TILED
                ? "; if a class of your Tiled project declares it, name the project under \"project\""
                : "; correct it, or add the field in the editor";
        named.keyError("the map has no field " + Spelling.quote(field) + " anywhere"
                + (suggestion.isEmpty() ? cure : suggestion));
        return false;
    }

    /**
     * What a rule means for a thing that takes it. After a fault the thing is ignored, so that reading can go on.
     *
     * @param complaints each continues a sentence that names the thing
     */
    Meaning read(LegendRule rule, Traits thing, List<String> complaints) {
        if (taken.add(rule)) {
            for (Map.Entry<String, JsonValue> field : rule.fields.entrySet()) {
                if (!rule.selectors.where.groups.contains(field.getKey()) && !knows(field.getKey(), field.getValue())) {
                    faulty.add(rule);
                }
            }
        }
        Optional<Meaning> meaning = faulty.contains(rule) ? Optional.empty() : meaning(rule, thing, complaints);
        return meaning.isPresent() && complaints.isEmpty() ? meaning.get() : ignoring(rule);
    }

    /** The meaning of a thing that has a fault. */
    Meaning ignoring(LegendRule rule) {
        lost.add(rule);
        return new Meaning(rule, Role.IGNORE);
    }

    boolean wasTaken(LegendRule rule) {
        return taken.contains(rule);
    }

    /** Whether a thing with a fault may have had this role, so that its lack is no further fault. */
    boolean lost(Role role) {
        return lost.stream().anyMatch(rule -> rule.role == null || rule.role == role);
    }

    /** Whether a thing with a fault may have opened something. */
    boolean lostAnOpener() {
        return !lost.isEmpty()
                && lost.stream()
                        .anyMatch(rule ->
                                rule.role == null || rule.json.peek("opens").isPresent());
    }

    /** Thousands of things may take one rule, with only a few values in its fields. */
    private Optional<Meaning> meaning(LegendRule rule, Traits thing, List<String> complaints) {
        FieldTests where = rule.selectors.where;
        Map<String, Object> captures = where.captures(thing, complaints);
        Map<String, @Nullable Object> fields = new HashMap<>();
        List<@Nullable Object> key = new ArrayList<>(List.of(rule));
        Optional<TileKind> tile = thing.object().tile();
        Flip flip = tile.isPresent() ? tile.get().flip() : Flip.NONE;
        boolean recurs = true;
        for (String name : rule.fields.keySet()) {
            Object value = where.groups.contains(name) ? captures.get(name) : thing.field(name);
            fields.put(name, value);
            key.add(value);
            recurs &= !(value instanceof FieldValues.Reference || value instanceof List || value instanceof Map);
        }
        Meaning meaning = recurs ? known.get(key) : null;
        if (meaning == null) {
            meaning = fill(rule, new FieldFiller(fields), complaints).orElse(null);
            if (meaning != null && recurs && complaints.isEmpty()) {
                known.put(key, meaning);
            }
        }
        return meaning == null ? Optional.empty() : Optional.of(meaning.turned(flip));
    }

    private Optional<Meaning> fill(LegendRule rule, FieldFiller filler, List<String> complaints) {
        JsonTree filled = JsonTree.object();
        for (String key : LegendRule.FILLED_KEYS) {
            JsonValue written = rule.json.peek(key);
            if (written.isObject() && (key.equals("to") || key.equals("at"))) {
                filled.put(key, filler.fillNames(written));
            } else if (written.isPresent() && !RuleValues.TARGET_KEYS.contains(key)) {
                // A reference is no JSON, and is filled in as it is read.
                filled.put(
                        key,
                        switch (rule.hasFields(key) ? key : "") {
                            case "" -> filler.fill(written);
                            case "items", "locked" -> asFlag(key, filler.fillGoods(written));
                            case "toward", "enterFrom", "exitTo" -> filler.fillSides(written);
                            default -> asFlag(key, filler.fill(written));
                        });
            }
        }
        Diagnostics faults = new Diagnostics();
        Optional<Meaning> meaning = Optional.empty();
        if (filler.faults.isEmpty()) {
            Declarations reading =
                    declared.readingItemsWith(name -> name.data() instanceof String text && filler.made(text)
                            ? items.fromField(name)
                            : items.written(name));
            meaning = new RuleValues(rule, rule.json.replaced(filled, faults), filler, reading, missable).meaning();
        }
        Set<String> messages = new LinkedHashSet<>(filler.faults);
        for (Diagnostic fault : faults.all()) {
            if (fault.unknownKey().isEmpty()
                    || !problems.isDeclared(fault.unknownKey().get())) {
                messages.add(fault.message());
            }
        }
        for (String message : messages) {
            complaints.add("does not suit its rule: " + message);
        }
        return meaning;
    }

    /** A Tiled property is a text until it is given a type, and old maps have no other kind. */
    private static Optional<Object> asFlag(String key, Optional<Object> value) {
        return FLAG_KEYS.contains(key)
                        && value.orElse("") instanceof String text
                        && (text.equals("true") || text.equals("false"))
                ? Optional.of(text.equals("true"))
                : value;
    }
}
