package dev.temples.compiler.json;

import dev.temples.model.GameData;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers the game's own data from the objects that describe one temple or one room. */
public final class OwnData {
    private final Map<String, Object> values = new HashMap<>();

    /** The data of one object. */
    public static GameData of(JsonObject object) {
        return new OwnData().add(object).gameData();
    }

    /** Adds an object's unknown keys and its {@code properties}. */
    public OwnData add(JsonObject object) {
        for (JsonValue member : object.ownData()) {
            put(member, member.data());
        }
        return this;
    }

    /** Adds an object's unknown keys alone, and no comment. */
    public OwnData addKeys(JsonObject object) {
        for (JsonValue member : object.unknown()) {
            if (!Shape.isComment(member.key())) {
                put(member, member.data());
            }
        }
        return this;
    }

    /** Adds an object's data, if it has any, as one property under the object's own key. */
    public OwnData nest(JsonObject object) {
        return nest(object.value(), of(object));
    }

    /** Adds this data, if there is any, as one property under the member's key. */
    public OwnData nest(JsonValue member, GameData nested) {
        if (!nested.isEmpty()) {
            put(member, nested);
        }
        return this;
    }

    /** Adds the data of a list's entries, if any has some, as a list under the list's own key. */
    public OwnData nest(JsonValue list, List<GameData> entries) {
        if (Collections.frequency(entries, GameData.EMPTY) < entries.size()) {
            put(list, entries);
        }
        return this;
    }

    /**
     * Adds a mechanic whose value asks for nothing, such as {@code "restart": false}. It stays the game's own data: a game
     * may have used the name for that, and its temple's edition counts the property.
     */
    public OwnData keepIf(boolean isIdle, JsonValue mechanic) {
        if (isIdle && mechanic.isPresent()) {
            values.putIfAbsent(mechanic.key(), mechanic.data());
        }
        return this;
    }

    private void put(JsonValue member, Object data) {
        Object other = values.putIfAbsent(member.key(), data);
        if (other != null && !other.equals(data) && !Shape.isComment(member.key())) {
            member.keyError("the property " + Spelling.quote(member.key())
                    + " is given twice with different values; rename one of them");
        }
    }

    /** Older data, with all that was gathered put over it. */
    public GameData over(GameData older) {
        for (Map.Entry<String, Object> entry : older.asMap().entrySet()) {
            values.putIfAbsent(entry.getKey(), entry.getValue());
        }
        return gameData();
    }

    /** All that was gathered. */
    public GameData gameData() {
        return values.isEmpty() ? GameData.EMPTY : GameData.of(values);
    }
}
