package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.read.fields.Declarations;
import dev.temples.compiler.read.map.editor.value.Flip;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads what a rule means. All that names no field is checked once, at its line in the temple file. A rule that names
 * fields is read again for each thing, with the thing's fields filled in.
 */
final class MeaningReader {
    private static final List<String> FLAG_KEYS = List.of("locked", "shut", "mayBePlain", "automatic", "throughWalls");

    private final Declarations declared;
    private final Diagnostics problems;
    private final FieldItems items;
    private final Map<LegendRule, Meaning> withoutFields = new HashMap<>();

    MeaningReader(Declarations declared, FieldItems items, Diagnostics problems) {
        this.declared = declared;
        this.items = items;
        this.problems = problems;
    }

    /** Reports the faults that the rule has whatever thing takes it. */
    void check(LegendRule rule) {
        FieldFiller none = new FieldFiller(Map.of());
        Optional<Meaning> meaning =
                new RuleValues(rule, rule.json, none, declared.readingItemsWith(items::written)).meaning(Flip.NONE);
        if (meaning.isPresent() && rule.fields.isEmpty()) {
            withoutFields.put(rule, meaning.get());
        }
    }

    /** What a rule that has no fault means for a thing. Each complaint continues a sentence that names the thing. */
    Optional<Meaning> read(LegendRule rule, Traits thing, List<String> complaints) {
        Flip flip = thing.flip();
        boolean isFlipped = flip.diagonal() || flip.horizontal() || flip.vertical();
        Meaning known = withoutFields.get(rule);
        if (known != null && (known.role != Role.LEDGE || !isFlipped)) {
            return Optional.of(known);
        }
        FieldFiller filler = new FieldFiller(thing.fields());
        JsonTree filled = JsonTree.object();
        for (String key : LegendRule.MEANING_KEYS) {
            // A target is no JSON, and is filled in as it is read.
            if (!RuleValues.TARGET_KEYS.contains(key)) {
                Optional<Object> value = filler.fill(rule.json.peek(key));
                filled.put(key, rule.hasFields(key) && FLAG_KEYS.contains(key) ? asFlag(value) : value);
            }
        }
        Diagnostics faults = new Diagnostics();
        Optional<Meaning> meaning = Optional.empty();
        if (filler.faults.isEmpty()) {
            Declarations reading =
                    declared.readingItemsWith(name -> name.data() instanceof String text && filler.made(text)
                            ? items.fromField(name)
                            : items.written(name));
            meaning = new RuleValues(rule, rule.json.replaced(filled, faults), filler, reading).meaning(flip);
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
        return messages.isEmpty() ? meaning : Optional.empty();
    }

    /** A Tiled property is a text until it is given a type, and old maps have no other kind. */
    private static Optional<Object> asFlag(Optional<Object> value) {
        return value.orElse("") instanceof String text && (text.equals("true") || text.equals("false"))
                ? Optional.of(text.equals("true"))
                : value;
    }
}
