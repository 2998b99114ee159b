package dev.temples.compiler.read.fields;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads conditions. One with a fault is reported, and stands as a condition that never holds. */
final class ConditionReader {
    private static final Condition FAULTY = Condition.any(List.of());
    private static final Shape CONDITION =
            Shape.of("a condition", "item", "count", "switch", "is", "all", "any", "atLeast", "of", "not");
    /** Each key that decides a form, and the key that goes with it. */
    private static final List<List<String>> FORMS = List.of(
            List.of("item", "count"),
            List.of("switch", "is"),
            List.of("all"),
            List.of("any"),
            List.of("not"),
            List.of("atLeast", "of"));

    private final Declarations declared;
    /** Whether a {@code locked} could stand in its place. */
    private final boolean mayLock;

    ConditionReader(Declarations declared, boolean mayLock) {
        this.declared = declared;
        this.mayLock = mayLock;
    }

    Condition readWhole(JsonValue value) {
        Condition condition = read(value);
        if (condition.leaves().size() > Limit.CONDITION.max()) {
            value.error(Limit.CONDITION.refusal("this"));
            return FAULTY;
        }
        return condition;
    }

    private Condition read(JsonValue value) {
        if (value.isText()) {
            return named(value);
        } else if (value.isList()) {
            return Condition.all(parts(value));
        } else if (value.isObject()) {
            return readObject(value);
        }
        return refuse(value);
    }

    private static Condition refuse(JsonValue value) {
        value.error("a condition is an item's name, a list of conditions, or an object with \"item\", \"switch\","
                + " \"all\", \"any\", \"atLeast\" or \"not\"");
        return FAULTY;
    }

    private Condition readObject(JsonValue value) {
        JsonObject fields = value.object(CONDITION);
        List<String> form = List.of();
        for (JsonValue member : value.members()) {
            for (List<String> keys : FORMS) {
                if (keys.contains(member.key()) && form.isEmpty()) {
                    form = keys;
                } else if (keys.contains(member.key()) && !keys.equals(form)) {
                    member.keyError(member.subject() + " does not go with " + Spelling.quote(form.get(0))
                            + "; to ask for both, write a list of two conditions");
                    return FAULTY;
                }
            }
        }
        if (form.isEmpty()) {
            return refuse(value);
        }
        JsonValue first = fields.require(form.get(0));
        return switch (form.get(0)) {
            case "item" -> has(declared.item(first), count(fields.get("count")));
            case "not" -> Condition.not(read(first));
            case "switch" -> switchIs(first, fields.require("is"));
            case "all" -> Condition.all(parts(first));
            case "any" -> Condition.any(parts(first));
            default -> Condition.atLeast(count(first), parts(fields.require("of")));
        };
    }

    private static int count(JsonValue value) {
        return value.integer(1, Integer.MAX_VALUE).orElse(1);
    }

    /** A bare name of a spent item is more likely meant as a lock. */
    private Condition named(JsonValue name) {
        Optional<Item> item = declared.item(name);
        if (item.isPresent() && declared.spends(item.get())) {
            String quoted = Spelling.quote(item.get().name());
            name.error("a condition takes a kept item, and " + quoted + " is spent" + cure(item.get())
                    + ". To ask that the hero holds one and pays nothing, write {\"item\": " + quoted
                    + ", \"count\": 1}");
            return FAULTY;
        }
        return has(item, 1);
    }

    private String cure(Item spent) {
        if (!mayLock) {
            return spent.isSpent() ? "" : "; take it out of \"spent\" if the hero keeps it";
        }
        return spent.equals(Item.BOMB)
                ? "; make the side \"bombable\", or write \"locked\" with \"Bomb\""
                : spent.equals(Item.SMALL_KEY)
                        ? "; make the side \"locked\", or write \"locked\" in place of \"needs\""
                        : "; write \"locked\" in place of \"needs\", or take it out of \"spent\"";
    }

    private static Condition has(Optional<Item> item, int count) {
        return item.isPresent() ? Condition.has(item.get(), count) : FAULTY;
    }

    private Condition switchIs(JsonValue switchName, JsonValue states) {
        Optional<String> name = declared.switches().named(switchName);
        return name.isPresent()
                ? new Condition.SwitchIs(name.get(), declared.switches().states(name.get(), states))
                : FAULTY;
    }

    private List<Condition> parts(JsonValue list) {
        if (list.isEmptyList()) {
            list.error("this list of conditions is empty; name one or more, or delete it");
        }
        List<Condition> parts = new ArrayList<>();
        for (JsonValue part : list.list()) {
            parts.add(read(part));
        }
        return parts.isEmpty() ? List.of(FAULTY) : parts;
    }
}
