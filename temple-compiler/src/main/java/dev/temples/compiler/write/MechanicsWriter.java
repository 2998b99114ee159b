package dev.temples.compiler.write;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.Limit;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Dungeon;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Mechanic;
import dev.temples.model.Mechanics;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Spells mechanics as a layout does. Each result is a value for a {@link JsonTree}. */
public final class MechanicsWriter {
    private static final int MOST_LISTED = 100;

    private final Temple temple;
    private final boolean hasMoney;

    /** For one temple, which says what is spent. */
    public MechanicsWriter(Temple temple) {
        this.temple = temple;
        Set<Mechanic> used = temple.mechanicsInUse();
        hasMoney = used.contains(Mechanic.PRICES) || used.contains(Mechanic.MAX);
    }

    JsonTree addDeclarations(JsonTree top) {
        Mechanics mechanics = temple.mechanics();
        JsonTree switches = JsonTree.object();
        for (Switch declared : mechanics.switches()) {
            switches.put(declared.name(), declared.states());
        }
        JsonTree restart = JsonTree.object()
                .oneLine()
                .putIf(!mechanics.resets().isEmpty(), "resets", mechanics.resets())
                .putIf(mechanics.restartsInPlace(), "inPlace", true);
        List<Object> spent = spent(mechanics);
        return top.putIf(!switches.isEmpty(), "switches", switches)
                .putIf(!spent.isEmpty(), "spent", spent)
                .putIf(!mechanics.brings().isEmpty(), "brings", items(mechanics.brings(), Amount.MAX))
                .putIf(
                        !mechanics.mayBring().isEmpty(),
                        "mayBring",
                        items(mechanics.mayBring(), Limit.MAY_BRING_COUNT.max()))
                .putIf(mechanics.restart(), "restart", restart.isEmpty() ? true : restart)
                .putIf(mechanics.endless(), "endless", true)
                .putIf(!mechanics.dungeons().isEmpty(), "dungeons", dungeons(mechanics.dungeons()));
    }

    private static List<Object> spent(Mechanics mechanics) {
        List<Item> items = new ArrayList<>(List.of(Item.SMALL_KEY, Item.BOMB));
        items.addAll(mechanics.spent());
        List<Object> entries = new ArrayList<>();
        for (Item item : items) {
            Holding holding = mechanics.holding(item);
            if (holding.max().isPresent() || holding.wastable()) {
                entries.add(JsonTree.object()
                        .oneLine()
                        .put("item", item.name())
                        .put("max", holding.max())
                        .putIf(holding.wastable(), "wastable", true));
            } else if (!item.isSpent()) {
                entries.add(item.name());
            }
        }
        return entries;
    }

    private static JsonTree dungeons(List<Dungeon> dungeons) {
        JsonTree written = JsonTree.object();
        for (Dungeon dungeon : dungeons) {
            written.open(dungeon.name())
                    .oneLine()
                    .put("floors", dungeon.floors())
                    .put("own", dungeon.own().stream().map(Item::name).toList())
                    .put("restartAt", dungeon.restartAt())
                    .putIf(!dungeon.resets().isEmpty(), "resets", dungeon.resets());
        }
        return written;
    }

    JsonTree passages() {
        JsonTree passages = JsonTree.list();
        for (Connection way : temple.mechanics().connections()) {
            passages.add(JsonTree.object()
                    .oneLine()
                    .putIf(way.bothWays(), "between", List.of(way.from(), way.to()))
                    .putIf(!way.bothWays(), "from", way.from())
                    .putIf(!way.bothWays(), "to", way.to())
                    .putIf(!way.needs().isAlways(), "needs", condition(way.needs()))
                    .put("locked", lock(way.lock().map(item -> new Amount(item, way.price()))))
                    .putIf(!way.onPass().isEmpty(), "onPass", settings(way.onPass())));
        }
        return passages;
    }

    /** A name for each item, as games read a dungeon's chests, or amounts of up to so many where there is money. */
    List<Object> items(List<Item> items, int most) {
        List<Object> entries = new ArrayList<>();
        int step = hasMoney || items.size() > MOST_LISTED ? most : 1;
        for (Amount amount : Amount.of(items)) {
            for (int left = amount.count(); left > 0; left -= step) {
                int count = Math.min(left, step);
                entries.add(count == 1 ? amount.item().name() : amount(amount.item(), count));
            }
        }
        return entries;
    }

    public static JsonTree amount(Item item, int count) {
        return JsonTree.object().oneLine().put("item", item.name()).put("count", count);
    }

    /** A {@code needs}, in its shortest form. A condition on a map's thing has none. */
    public Object condition(Condition condition) {
        if (condition instanceof Condition.Has has) {
            return has.count() == 1 && !temple.spends(has.item()) ? has.item().name() : amount(has.item(), has.count());
        }
        if (condition instanceof Condition.Not not) {
            return JsonTree.object().put("not", condition(not.part()));
        }
        if (condition instanceof Condition.SwitchIs is) {
            return JsonTree.object().put("switch", is.switchName()).put("is", JsonTree.oneOrList(is.states()));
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

    /** A {@code locked}, if there is a price. */
    static Optional<Object> lock(Optional<Amount> price) {
        return price.isPresent() ? Optional.of(lock(price.get())) : Optional.empty();
    }

    private static Object lock(Amount price) {
        Item item = price.item();
        if (price.count() > 1) {
            return amount(item, price.count());
        }
        return item.equals(Item.SMALL_KEY) ? "small" : item.equals(Item.BOSS_KEY) ? "master" : item.name();
    }

    static Object levers(List<Lever> levers) {
        List<JsonTree> written = new ArrayList<>();
        for (Lever lever : levers) {
            written.add(JsonTree.object().put(lever.switchName(), JsonTree.oneOrList(lever.states())));
        }
        return JsonTree.oneOrList(written);
    }

    static JsonTree settings(List<Setting> settings) {
        JsonTree written = JsonTree.object();
        for (Setting setting : settings) {
            written.put(setting.switchName(), setting.state());
        }
        return written;
    }
}
