package dev.temples.compiler.write;

import dev.temples.compiler.json.JsonTree;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Mechanics;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Spells mechanics as a layout does. Each result is a value for a {@link JsonTree}. */
public final class MechanicsWriter {
    private MechanicsWriter() {}

    static JsonTree addDeclarations(Mechanics mechanics, JsonTree top) {
        JsonTree switches = JsonTree.object();
        for (Switch declared : mechanics.switches()) {
            switches.put(declared.name(), declared.states());
        }
        Object restart = mechanics.resets().isEmpty()
                ? true
                : JsonTree.object().oneLine().put("resets", mechanics.resets());
        return top.putIf(!switches.isEmpty(), "switches", switches)
                .putIf(!mechanics.spent().isEmpty(), "spent", names(mechanics.spent()))
                .putIf(!mechanics.brings().isEmpty(), "brings", names(mechanics.brings()))
                .putIf(!mechanics.mayBring().isEmpty(), "mayBring", names(mechanics.mayBring()))
                .putIf(mechanics.restart(), "restart", restart);
    }

    static JsonTree passages(List<Connection> connections) {
        JsonTree passages = JsonTree.list();
        for (Connection connection : connections) {
            passages.add(JsonTree.object()
                    .oneLine()
                    .putIf(connection.bothWays(), "between", List.of(connection.from(), connection.to()))
                    .putIf(!connection.bothWays(), "from", connection.from())
                    .putIf(!connection.bothWays(), "to", connection.to())
                    .putIf(!connection.needs().isAlways(), "needs", condition(connection.needs()))
                    .put("locked", lock(connection.lock())));
        }
        return passages;
    }

    static List<String> names(List<Item> items) {
        List<String> names = new ArrayList<>();
        for (Item item : items) {
            names.add(item.name());
        }
        return names;
    }

    /** A {@code needs}, in its shortest form. A condition on a map's thing has none. */
    public static Object condition(Condition condition) {
        if (condition instanceof Condition.Has has) {
            String name = has.item().name();
            return has.count() == 1 ? name : JsonTree.object().put("item", name).put("count", has.count());
        }
        if (condition instanceof Condition.SwitchIs is) {
            return JsonTree.object().put("switch", is.switchName()).put("is", oneOrList(is.states()));
        }
        if (!(condition instanceof Condition.AtLeast group)) {
            throw new IllegalArgumentException("A layout cannot say " + condition);
        }
        List<Object> parts = new ArrayList<>();
        for (Condition part : group.parts()) {
            parts.add(condition(part));
        }
        if (group.count() == parts.size()) {
            return parts;
        }
        return group.count() == 1
                ? JsonTree.object().put("any", parts)
                : JsonTree.object().put("atLeast", group.count()).put("of", parts);
    }

    /** A {@code locked}. */
    static Optional<String> lock(Optional<Item> lock) {
        if (lock.isEmpty()) {
            return Optional.empty();
        }
        Item item = lock.get();
        return Optional.of(item.equals(Item.SMALL_KEY) ? "small" : item.equals(Item.BOSS_KEY) ? "master" : item.name());
    }

    static Object levers(List<Lever> levers) {
        List<JsonTree> written = new ArrayList<>();
        for (Lever lever : levers) {
            written.add(JsonTree.object().put(lever.switchName(), oneOrList(lever.states())));
        }
        return oneOrList(written);
    }

    static JsonTree settings(List<Setting> settings) {
        JsonTree written = JsonTree.object();
        for (Setting setting : settings) {
            written.put(setting.switchName(), setting.state());
        }
        return written;
    }

    private static Object oneOrList(List<?> values) {
        return values.size() == 1 ? values.get(0) : values;
    }
}
