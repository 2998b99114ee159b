package dev.temples.compiler.read.map;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.read.fields.Declarations;
import dev.temples.compiler.read.map.Meaning.OpensWith;
import dev.temples.compiler.read.map.legend.Destination;
import dev.temples.compiler.read.map.legend.FieldFiller;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.Numbers;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.internal.Wording;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One reading of a rule's values: either as written, passing over all that names a field, or filled in for a thing. */
final class RuleValues {
    static final List<String> TARGET_KEYS = List.of("opens", "to");

    private static final Keywords<Direction> DIRECTIONS = Keywords.of(Direction.values());
    private static final Keywords<Meaning.Form> FORMS = Keywords.word("outline", Meaning.Form.OUTLINE)
            .and("tile", Meaning.Form.TILE)
            .and("cell", Meaning.Form.CELL);
    private static final Keywords<OpensWith> OPENS_WITH =
            Keywords.word("any", OpensWith.ANY).and("all", OpensWith.ALL);

    private final LegendRule rule;
    private final JsonValue values;
    private final FieldFiller filler;
    private final Declarations declared;
    private final boolean missable;
    private final boolean asWritten;

    RuleValues(LegendRule rule, JsonValue values, FieldFiller filler, Declarations declared, boolean missable) {
        this.missable = missable;
        this.rule = rule;
        this.values = values;
        this.filler = filler;
        this.declared = declared;
        asWritten = values == rule.json;
    }

    /** Faults go where those of the values do, and the result counts only if there are none. */
    Optional<Meaning> meaning() {
        Optional<Role> role = require("is", "say what it is").keyword(LegendRule.ROLES);
        if (role.isEmpty()) {
            return Optional.empty();
        }
        Meaning meaning = new Meaning(rule, role.get());
        meaning.opens = targets("opens");
        Numbers numbers = asWritten ? Numbers.AS_WRITTEN : Numbers.FILLED;
        JsonValue to = rule.json.peek("to");
        meaning.to = to.isObject() ? List.of(Destination.read(values.peek("to"), to, numbers)) : targets("to");
        if (rule.isThing) {
            meaning.at = Optional.of(Destination.Place.read(values.peek("at"), true, numbers));
        }
        if (!takesItsKeys(meaning)) {
            return Optional.empty();
        }
        meaning.needs = declared.condition(get("needs"), meaning.role.takes("locked"));
        Optional<Amount> price = declared.price(get("locked"));
        if (price.isPresent()) {
            meaning.lock = Optional.of(price.get().item());
            meaning.price = price.get().count();
        }
        meaning.opensWith = get("opensWith").keyword(OPENS_WITH).orElse(OpensWith.UNSAID);
        meaning.shut = get("shut").flag();
        meaning.mayBePlain = get("mayBePlain").flag();
        meaning.automatic = get("automatic").flag() || meaning.role.isSteppedInto();
        meaning.throughWalls = get("throughWalls").flag();
        meaning.mayDangle = get("mayDangle").flag();
        meaning.keepOffset = get("keepOffset").bool();
        meaning.form = get("shape").keyword(FORMS).orElse(Meaning.Form.DRAWN);
        meaning.enterFrom = sides("enterFrom");
        meaning.exitTo = sides("exitTo");
        meaning.size = numbers.pair(get("size"), true);
        meaning.offset = numbers.pair(get("offset"), false);
        meaning.items = items();
        meaning.availability = availability(meaning);
        meaning.sets = sets(meaning);
        if (meaning.automatic && (!meaning.needs.isAlways() || meaning.lock.isPresent())) {
            String key = meaning.lock.isPresent() ? "locked" : "needs";
            get(key).keyError("an automatic thing acts with no choice, so it takes no \"" + key
                    + "\"; delete one of the" + " two, or put a door or a floor with \"needs\" in the way");
        }
        if (meaning.role == Role.LEDGE) {
            meaning.toward =
                    require("toward", "give the way that the hero drops").keyword(DIRECTIONS);
        }
        if (meaning.role == Role.WARP && asWritten && !rule.json.peek("to").isPresent()) {
            values.error(
                    "a warp needs \"to\": the field that points at its target, as in \"{target}\", an object's name,"
                            + " selectors or a place");
        }

        return Optional.of(meaning);
    }

    private Optional<List<Direction>> sides(String key) {
        List<Direction> sides = new ArrayList<>();
        for (JsonValue side : get(key).oneOrList()) {
            side.keyword(DIRECTIONS).ifPresent(sides::add);
        }
        return get(key).isPresent() ? Optional.of(sides) : Optional.empty();
    }

    private JsonValue get(String key) {
        // A text or a flag has no members, so peeking into "is" gives an absent value.
        return (asWritten && rule.hasFields(key) ? values.peek("is") : values).peek(key);
    }

    private JsonValue require(String key, String cure) {
        if (!values.peek(key).isPresent()) {
            values.error(
                    asWritten
                            ? "this rule needs \"" + key + "\", to " + cure
                            : "the field in \"" + key + "\" is unset; set it in the editor, to " + cure);
        }
        return get(key);
    }

    private boolean takesItsKeys(Meaning meaning) {
        boolean takesAll = true;
        for (String key : LegendRule.MEANING_KEYS) {
            boolean given = values.peek(key).isPresent()
                    || (key.equals("opens") && !meaning.opens.isEmpty())
                    || (key.equals("to") && !meaning.to.isEmpty());
            if (given && !key.equals("is") && !meaning.role.takes(key)) {
                List<String> takers = Stream.of(Role.values())
                        .filter(other -> other.takes(key))
                        .map(other -> JsonTree.quote(other.keyword()))
                        .toList();
                values.peek(key)
                        .keyError("\"is\": \"" + meaning.role.keyword() + "\" takes no \"" + key + "\", which is for "
                                + Wording.and(takers) + "; delete the key, or change \"is\"");
                takesAll = false;
            }
        }
        return takesAll;
    }

    private List<Destination> targets(String key) {
        List<Destination> targets = new ArrayList<>();
        for (JsonValue target : rule.json.peek(key).oneOrList()) {
            Optional<String> text = target.name();
            if (text.isPresent() && !(asWritten && rule.hasFields(key))) {
                for (Object value : filler.fillAsList(text.get())) {
                    targets.add(new Destination.Named(value));
                }
            }
        }
        return targets;
    }

    private List<Item> items() {
        JsonValue items = get("items");
        if (items.isList() || !items.isPresent()) {
            return declared.items(items);
        }
        Optional<Amount> amount = declared.amount(items);
        return amount.isPresent() ? Amount.items(List.of(amount.get())) : List.of();
    }

    /** The file's own {@code missable} speaks only for what hands something out, as in a layout. */
    private Availability availability(Meaning meaning) {
        boolean mayBeMissed = get("missable").bool().orElse(missable || meaning.items.isEmpty());
        return get("refills").flag()
                ? Availability.REFILLS
                : mayBeMissed ? Availability.MISSABLE : Availability.UNMISSABLE;
    }

    private List<Setting> sets(Meaning meaning) {
        JsonValue sets = get("sets");
        if (!sets.isPresent()
                || (!asWritten && sets.isObject() && sets.members().isEmpty())) {
            return List.of();
        }
        if (meaning.role != Role.SWITCH) {
            return declared.switches().settings(sets);
        }
        if (sets.isList() || (sets.isObject() && switchesIn(sets) > 1)) {
            sets.error("a switch is one lever, and moves one switch; for two, draw two objects, or let both things read"
                    + " one switch");
            return List.of();
        }
        List<Setting> choices = new ArrayList<>();
        Optional<Lever> lever = declared.switches().lever(sets);
        for (String state : lever.isPresent() ? lever.get().states() : List.<String>of()) {
            Setting choice = new Setting(lever.orElseThrow().switchName(), state);
            if (!choices.contains(choice)) {
                choices.add(choice);
            }
        }
        if (meaning.automatic && choices.size() > 1) {
            sets.error("an automatic switch leaves the hero no choice, so it sets one state; keep one, or delete"
                    + " \"automatic\"");
        }
        return choices;
    }

    private static int switchesIn(JsonValue sets) {
        int count = 0;
        for (JsonValue member : sets.members()) {
            count += Shape.isComment(member.key()) ? 0 : 1;
        }
        return count;
    }
}
