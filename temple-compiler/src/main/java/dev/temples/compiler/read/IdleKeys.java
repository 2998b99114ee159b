package dev.temples.compiler.read;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.model.GameData;
import dev.temples.model.Mechanics;
import dev.temples.model.RoomMechanics;
import java.util.HashMap;
import java.util.Map;

/**
 * The keys of mechanics whose values ask for none, such as {@code "restart": false}. They stay the game's own data: a
 * game may have used the name for that, and its temple's edition counts the property.
 */
final class IdleKeys {
    private final JsonObject object;
    private final Map<String, Object> values = new HashMap<>();

    private IdleKeys(JsonObject object) {
        this.object = object;
    }

    static GameData atTheTop(JsonObject top, Mechanics read, boolean hasPassages) {
        return new IdleKeys(top)
                .keepIf(read.switches().isEmpty(), "switches")
                .keepIf(read.spent().isEmpty() && read.holdings().isEmpty(), "spent")
                .keepIf(read.brings().isEmpty(), "brings")
                .keepIf(read.mayBring().isEmpty(), "mayBring")
                .keepIf(!read.restart(), "restart")
                .keepIf(!hasPassages, "passages")
                .gameData();
    }

    static GameData inContent(JsonObject content, RoomMechanics read) {
        return new IdleKeys(content)
                .keepIf(read.levers().isEmpty(), "sets")
                .keepIf(read.onEnter().isEmpty(), "onEnter")
                .keepIf(read.onTake().isEmpty(), "onTake")
                .keepIf(!read.automatic(), "automatic")
                .gameData();
    }

    private IdleKeys keepIf(boolean isIdle, String key) {
        JsonValue value = object.get(key);
        if (isIdle && value.isPresent()) {
            values.put(key, value.data());
        }
        return this;
    }

    private GameData gameData() {
        return values.isEmpty() ? GameData.EMPTY : GameData.of(values);
    }
}
