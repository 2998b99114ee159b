package dev.temples.compiler.json;

import dev.temples.model.GameData;
import java.util.HashMap;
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

    /** Adds an object's data, if it has any, as one property under the object's own key. */
    public OwnData nest(JsonObject object) {
        GameData nested = of(object);
        if (!nested.isEmpty()) {
            put(object.value(), nested);
        }
        return this;
    }

    private void put(JsonValue member, Object data) {
        Object other = values.putIfAbsent(member.key(), data);
        if (other != null && !other.equals(data)) {
            member.keyError("the property " + Spelling.quote(member.key())
                    + " is given twice with different values; rename one of them");
        }
    }

    /** All that was gathered. */
    public GameData gameData() {
        return values.isEmpty() ? GameData.EMPTY : GameData.of(values);
    }
}
