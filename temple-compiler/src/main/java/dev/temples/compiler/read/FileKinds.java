package dev.temples.compiler.read;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.source.SourcedTemple.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tells what a file is by its top-level keys. */
public final class FileKinds {
    public static final String IN_THE_PLAN = "in the plan, <name>.plan.json";

    private static final List<String> TELLING_KEYS = List.of("maze", "dungeonLayout", "house", "floors");

    private FileKinds() {}

    public static Optional<Kind> of(JsonValue root, Diagnostics problems) {
        if (!root.isObject()) {
            root.error("a temple's file holds one object in { }");
            return Optional.empty();
        }
        List<JsonValue> telling = new ArrayList<>();
        List<JsonValue> ownData = new ArrayList<>();
        for (String key : TELLING_KEYS) {
            JsonValue value = root.peek(key);
            if (value.isPresent()) {
                (holdsATemple(value) ? telling : ownData).add(value);
            }
        }
        if (isMap(root, telling.isEmpty() && ownData.isEmpty(), telling.isEmpty())) {
            return Optional.of(Kind.MAP);
        }
        if (telling.isEmpty() && ownData.isEmpty()) {
            explainUnknown(root);
            return Optional.empty();
        }
        if (telling.size() > 1) {
            dropDeclared(telling, root, problems);
        }
        JsonValue first = telling.isEmpty() ? ownData.get(0) : telling.get(0);
        if (telling.isEmpty()
                && kind(first) == Kind.DUNGEON
                && root.peek("rooms").isObject()) {
            first.keyError(
                    "a layout's grids of tokens go under \"maze\"; \"floors\" is for the cells of a converted dungeon");
            return Optional.empty();
        }
        for (JsonValue other : telling) {
            if (kind(other) != kind(first)) {
                other.keyError("the file has both " + first.subject() + " and " + other.subject()
                        + ", which are different kinds of temple; keep one");
                return Optional.empty();
            }
        }
        return Optional.of(kind(first));
    }

    /** Beside another kind of temple, {@code map} and {@code legend} are the game's own words. */
    private static boolean isMap(JsonValue root, boolean namesNoOtherKind, boolean holdsNoOtherKind) {
        JsonValue map = root.peek("map");
        boolean hasLegend = root.peek("legend").isPresent();
        return holdsNoOtherKind
                && ((map.isPresent() && hasLegend) || (namesNoOtherKind && (hasLegend || map.isText())));
    }

    /** A declared key is the game's own, unless nothing else says what the file is. */
    private static void dropDeclared(List<JsonValue> telling, JsonValue root, Diagnostics problems) {
        JsonValue declared = root.peek(JsonObject.OWN_KEYS);
        List<?> names = declared.data() instanceof List<?> list ? list : List.of();
        for (int i = telling.size() - 1; i >= 0 && telling.size() > 1; i--) {
            if (names.contains(telling.get(i).key())
                    || problems.isDeclared(telling.get(i).key())) {
                telling.remove(i);
            }
        }
    }

    /** A layout's {@code "floors": 2} or {@code "house": "Stark"} is the game's own data, not a second temple. */
    private static boolean holdsATemple(JsonValue value) {
        return switch (kind(value)) {
            case LAYOUT, MAP -> value.isObject() || value.isList();
            case HOUSE ->
                value.peek("heroes").isPresent() || value.peek("rooms").isPresent();
            case DUNGEON ->
                !value.peekEntries().isEmpty()
                        && value.peekEntries().get(0).peek("cells").isPresent();
        };
    }

    private static Kind kind(JsonValue value) {
        return switch (value.key()) {
            case "floors" -> Kind.DUNGEON;
            case "house" -> Kind.HOUSE;
            default -> Kind.LAYOUT;
        };
    }

    private static void explainUnknown(JsonValue root) {
        for (JsonValue member : root.members()) {
            String suggestion = Spelling.suggestion(member.key(), TELLING_KEYS);
            if (!suggestion.isEmpty()) {
                member.keyError("unknown key " + member.subject() + suggestion);
                return;
            }
        }
        root.error(
                "this is no temple: a layout has \"maze\" or \"dungeonLayout\", a converted dungeon \"floors\","
                        + " house answers \"house\", and an editor's map \"map\" and \"legend\". A plan is named <name>.plan.json; move or exclude any other file");
    }
}
