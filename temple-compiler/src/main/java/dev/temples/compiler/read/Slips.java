package dev.temples.compiler.read;

import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Position;
import java.util.List;
import java.util.Optional;

/** Sees a side, a lock, a key or a link under an unknown key, where it would pass for the game's own data. */
final class Slips implements Shape.Suspicion {
    static final Slips CHECK = new Slips(false);

    /** Stricter, as a whole temple may well state its number of keys or what it requires. */
    static final Slips IN_A_ROOM = new Slips(true);

    static final String IN_THE_PLAN = "in the plan, <name>.plan.json";

    /** Words that can only mean a barred way. {@code wall} or {@code open} may mean anything away from a direction. */
    private static final List<String> BARS = List.of("locked", "masterlocked", "bombable", "smallkey", "bigkey");

    private static final List<String> OTHER_SIDES = List.of("door", "wall", "open", "bomb", "shutter", "item");
    private static final List<String> INITIALS = List.of("n", "e", "s", "w");
    private static final List<String> SIDE_NAMES = List.of("north", "east", "south", "west", "door", "side", "lock");
    private static final List<String> LOOT_NAMES = List.of("item", "drop", "chest", "loot");
    private static final List<String> KEY_NAMES = List.of("key", "smallkey", "bigkey", "bosskey", "masterkey");
    private static final List<String> TARGET_NAMES = List.of("target", "targetfloor", "targetcell", "destination");

    private static final List<String> COUNT_NAMES = List.of("keys", "smallkeys", "bombs");

    private final boolean inARoom;

    private Slips(boolean inARoom) {
        this.inARoom = inARoom;
    }

    @Override
    public Optional<String> of(JsonValue member) {
        String key = Spelling.letters(member.key());
        String unknown = "unknown key " + member.subject();
        if (namesSides(key, member)) {
            return Optional.of(
                    unknown + " describes a side or a lock, which would be lost; sides belong under \"sides\"");
        }
        if (namesLoot(key, member)) {
            return Optional.of(unknown + " holds a key or a Bomb, which no hero would get");
        }
        if (inARoom && COUNT_NAMES.contains(key) && member.data() instanceof Number count && count.doubleValue() > 0) {
            return Optional.of(
                    unknown + " counts keys or Bombs, which no hero would get; name each one under \"items\"");
        }
        if (inARoom && namesAGate(key, member)) {
            return Optional.of(unknown + " bars a side, which would be lost; an item gate belongs under \"needs\"");
        }
        if (namesALink(key, member)) {
            return Optional.of(unknown + " holds a link, which would be lost");
        }
        return Optional.empty();
    }

    private static boolean namesSides(String key, JsonValue value) {
        boolean keyIsASide = BARS.contains(key) || key.equals("wall") || key.equals("walls") || key.equals("locks");
        for (JsonValue part : parts(value)) {
            String word = word(part);
            boolean underDirection = value.isObject() && isDirection(Spelling.letters(part.key()));
            if (underDirection && (OTHER_SIDES.contains(word) || holdsABar(part) || (keyIsASide && part.isBoolean()))) {
                return true;
            }
            if ((keyIsASide && Sides.DIRECTIONS.contains(word)) || (mentions(key, SIDE_NAMES) && holdsABar(part))) {
                return true;
            }
        }
        return false;
    }

    private static boolean namesAGate(String key, JsonValue value) {
        if (key.startsWith("require") && value.isObject()) {
            for (JsonValue part : value.members()) {
                if (isDirection(Spelling.letters(part.key()))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean holdsABar(JsonValue value) {
        for (JsonValue part : parts(value)) {
            if (BARS.contains(word(part))) {
                return true;
            }
        }
        return false;
    }

    private static boolean namesLoot(String key, JsonValue value) {
        if (value.isBoolean()) {
            return value.flag() && KEY_NAMES.contains(key);
        }
        return holdsAKey(value.peek("dungeon"))
                || holdsAKey(value.peek("items"))
                || (!value.isObject() && endsIn(key, LOOT_NAMES) && holdsAKey(value));
    }

    private static boolean namesALink(String key, JsonValue value) {
        boolean hasCell = value.peek("row").isPresent() && value.peek("col").isPresent();
        if (!TARGET_NAMES.contains(key)) {
            return hasCell && value.peek("to").isText();
        }
        return hasCell || value.peek("x").isPresent() || isAPlace(word(value));
    }

    /** Such as {@code 2F}, {@code B1} or {@code roof:0,2}. */
    private static boolean isAPlace(String word) {
        return Position.parse(word).isPresent() || word.matches("\\d+f|b\\d+");
    }

    private static boolean holdsAKey(JsonValue value) {
        for (JsonValue part : parts(value)) {
            if (part.isText() && ItemNames.opensTheWay(part.text().orElseThrow())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isDirection(String key) {
        return Sides.DIRECTIONS.contains(key) || INITIALS.contains(key);
    }

    private static boolean mentions(String key, List<String> words) {
        for (String word : words) {
            if (key.startsWith(word) || key.endsWith(word)) {
                return true;
            }
        }
        return false;
    }

    /** Matches {@code drop}, {@code extraItems} and {@code chest2}, but not {@code itemIcon}. */
    private static boolean endsIn(String key, List<String> words) {
        for (String word : words) {
            int at = key.lastIndexOf(word);
            if (at >= 0 && key.length() - at - word.length() <= 1) {
                return true;
            }
        }
        return false;
    }

    private static List<JsonValue> parts(JsonValue value) {
        return value.isObject() ? value.members() : value.isList() ? value.listWithGaps() : List.of(value);
    }

    private static String word(JsonValue value) {
        return value.isText() ? Spelling.letters(value.text().orElseThrow()) : "";
    }
}
