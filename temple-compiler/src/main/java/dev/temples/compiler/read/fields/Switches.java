package dev.temples.compiler.read.fields;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Lever;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A file's {@code switches}, and the fields that name them. What has a fault is reported and left out. */
public final class Switches {
    /** A switch with a fault of its own has no states here, and whatever names it is then not blamed too. */
    private final Map<String, List<String>> states = new LinkedHashMap<>();

    private boolean refused;

    Switches(JsonValue field) {
        if (field.isPresent() && !field.isObject()) {
            field.error("\"switches\" gives each switch its states, as in {\"water\": [\"high\", \"low\"]}");
            return;
        }
        List<JsonValue> entries = field.table();
        refused = Limit.SWITCHES.refuses(entries, "this switch");
        for (JsonValue entry : refused ? List.<JsonValue>of() : entries) {
            if (Spelling.keyword(entry.key()).isEmpty()) {
                entry.keyError("a switch needs a name");
            }
            states.put(entry.key(), declaredStates(entry));
        }
    }

    private static List<String> declaredStates(JsonValue entry) {
        if (entry.peekEntries().size() < 2) {
            entry.error("the switch " + entry.subject()
                    + " needs a list of two or more states, such as [\"off\", \"on\"]; it starts in the first");
            return List.of();
        }
        if (Limit.STATES.refuses(entry, "this state")) {
            return List.of();
        }
        List<String> names = new ArrayList<>();
        for (JsonValue state : entry.list()) {
            Optional<String> name = state.name();
            if (name.isPresent() && names.contains(name.get())) {
                state.error(entry.subject() + " already has the state " + Spelling.quote(name.get()) + "; keep one");
            } else if (name.isPresent()) {
                names.add(name.get());
            }
        }
        return names.size() == entry.listWithGaps().size() ? names : List.of();
    }

    List<Switch> all() {
        List<Switch> all = new ArrayList<>();
        for (Map.Entry<String, List<String>> entry : states.entrySet()) {
            if (!entry.getValue().isEmpty()) {
                all.add(new Switch(entry.getKey(), entry.getValue()));
            }
        }
        return all;
    }

    /** The switch that a value names. */
    Optional<String> named(JsonValue value) {
        Optional<String> typed = value.name();
        return typed.isPresent() ? find(typed.get(), value, false) : typed;
    }

    /** The switches that a list names, each once. */
    List<String> allNamed(JsonValue list) {
        Set<String> names = new LinkedHashSet<>();
        for (JsonValue name : list.list()) {
            named(name).ifPresent(names::add);
        }
        return List.copyOf(names);
    }

    private Optional<String> find(String typed, JsonValue at, boolean isKey) {
        String name = Spelling.match(typed, states.keySet());
        List<String> known = states.get(name);
        if (known == null && !refused) {
            String suggestion = Spelling.suggestion(typed, states.keySet());
            String message = "there is no switch " + Spelling.quote(typed)
                    + (suggestion.isEmpty()
                            ? "; declare it at the top of the file, under \"switches\": {" + Spelling.quote(typed)
                                    + ": [\"off\", \"on\"]}"
                            : suggestion);
            if (isKey) {
                at.keyError(message);
            } else {
                at.error(message);
            }
        }
        return known == null || known.isEmpty() ? Optional.empty() : Optional.of(name);
    }

    /** One state of this switch, or a list of them. */
    List<String> states(String switchName, JsonValue value) {
        if (value.isEmptyList()) {
            value.error("this list names no state of " + Spelling.quote(switchName) + "; name one or more");
        }
        List<String> known = states.getOrDefault(switchName, List.of());
        List<String> named = new ArrayList<>();
        for (JsonValue state : value.oneOrList()) {
            Optional<String> typed = state.text();
            if (typed.isEmpty()) {
                continue;
            }
            String name = Spelling.match(typed.get(), known);
            if (known.contains(name)) {
                named.add(name);
            } else {
                String suggestion = Spelling.suggestion(name, known);
                state.error("the switch " + Spelling.quote(switchName) + " has no state " + Spelling.quote(name)
                        + ", only " + JsonTree.inline(known)
                        + (suggestion.isEmpty() ? "; name one of those, or add it under \"switches\"" : suggestion));
            }
        }
        return named;
    }

    /** One lever, or a list of them. */
    public List<Lever> levers(JsonValue value) {
        List<Lever> levers = new ArrayList<>();
        for (JsonValue entry : Limit.LEVERS.refuses(value, "this lever") ? List.<JsonValue>of() : value.oneOrList()) {
            lever(entry).ifPresent(levers::add);
        }
        return levers;
    }

    /** {@code {switch: state}} or {@code {switch: [state, ...]}}, for one switch. */
    public Optional<Lever> lever(JsonValue value) {
        List<JsonValue> members = members(value);
        if (members.size() > 1) {
            members.get(1)
                    .keyError("a lever moves one switch. For one lever that moves two things, let both read one switch;"
                            + " for two levers, write a list: [{"
                            + members.get(0).subject() + ": ...}, {"
                            + members.get(1).subject() + ": ...}]");
        } else if (members.isEmpty() && value.isObject()) {
            value.error("a lever names a switch and its states, as in {\"water\": [\"high\", \"low\"]}");
        }
        if (members.size() != 1) {
            return Optional.empty();
        }
        JsonValue member = members.get(0);
        Optional<String> name = find(member.key(), member, true);
        return name.isPresent() ? Optional.of(new Lever(name.get(), states(name.get(), member))) : Optional.empty();
    }

    /** {@code {switch: state, ...}}: what happens with no choice. */
    public List<Setting> settings(JsonValue value) {
        Map<String, Setting> settings = new LinkedHashMap<>();
        for (JsonValue member : members(value)) {
            Optional<String> name = find(member.key(), member, true);
            if (member.isList()) {
                member.error(value.subject() + " leaves the hero no choice, so it gives " + member.subject()
                        + " one state; for a choice, use a lever");
            } else if (name.isPresent() && settings.containsKey(name.get())) {
                member.keyError(Spelling.quote(name.get()) + " is set twice; keep one");
            } else if (name.isPresent()) {
                for (String state : states(name.get(), member)) {
                    settings.put(name.get(), new Setting(name.get(), state));
                }
            }
        }
        return new ArrayList<>(settings.values());
    }

    private List<JsonValue> members(JsonValue value) {
        List<JsonValue> members = new ArrayList<>();
        if (value.isPresent() && !value.isObject()) {
            value.error(value.subject() + " must name a switch and its state, as in {\"water\": \"low\"}");
            return members;
        }
        for (JsonValue member : value.members()) {
            if (!Shape.isComment(member.key()) || states.containsKey(member.key())) {
                members.add(member);
            }
        }
        return members;
    }
}
