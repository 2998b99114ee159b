package dev.temples.world;

import dev.temples.logic.Effect;
import dev.temples.logic.Requirement;
import dev.temples.model.Condition;
import dev.temples.model.Dungeon;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Numbers a temple's items and switches, and restates conditions and settings in those numbers. */
final class Terms {
    /** Those of the outside come first. */
    final List<ScopedItem> spent = new ArrayList<>();

    final int[] stateCounts;

    private final Temple temple;
    private final Map<ScopedItem, Integer> spentNumbers = new HashMap<>();
    /** A {@link ScopedItem}, or whatever else the hero gains for good: a thing's id, or a type of room entered. */
    private final Map<Object, Integer> kept = new HashMap<>();

    private final BitSet items = new BitSet();
    private final List<Switch> switches;
    private final Map<String, Integer> switchNumbers = new HashMap<>();

    Terms(Temple temple) {
        this.temple = temple;
        List<Item> outside = new ArrayList<>(List.of(Item.SMALL_KEY, Item.BOMB));
        outside.addAll(temple.mechanics().spent());
        for (Item item : outside) {
            addSpent(ScopedItem.outside(item));
        }
        for (Dungeon dungeon : temple.mechanics().dungeons()) {
            for (Item item : dungeon.own()) {
                addSpent(new ScopedItem(item, Optional.of(dungeon.name())));
            }
        }
        switches = temple.mechanics().switches();
        stateCounts = new int[switches.size()];
        for (Switch declared : switches) {
            stateCounts[switchNumbers.size()] = declared.states().size();
            switchNumbers.put(declared.name(), switchNumbers.size());
        }
    }

    private void addSpent(ScopedItem item) {
        if (temple.spends(item.item()) && spentNumbers.putIfAbsent(item, spent.size()) == null) {
            spent.add(item);
        }
    }

    /** The number of a spent item; -1 for a kept one. */
    int spentNumber(ScopedItem item) {
        return spentNumbers.getOrDefault(item, -1);
    }

    int keptItems() {
        return kept.size();
    }

    int kept(Object gain) {
        Integer number = kept.putIfAbsent(gain, kept.size());
        if (number != null) {
            return number;
        }
        items.set(kept.size() - 1, gain instanceof ScopedItem);
        return kept.size() - 1;
    }

    boolean isItem(int number) {
        return items.get(number);
    }

    int findKept(Object gain) {
        return kept.getOrDefault(gain, -1);
    }

    /** A condition as it reads in a place. With {@code numbering}, an item that has no number yet gets one. */
    Requirement requirement(Condition condition, Position where, boolean numbering) {
        if (condition instanceof Condition.AtLeast group) {
            if (group.count() <= 0) {
                return Requirement.ALWAYS;
            }
            List<Requirement> parts = new ArrayList<>();
            for (Condition part : group.parts()) {
                parts.add(requirement(part, where, numbering));
            }
            return Requirement.atLeast(group.count(), parts);
        }
        if (condition instanceof Condition.Has has) {
            ScopedItem item = ScopedItem.at(temple, where, has.item());
            int number = spentNumber(item);
            return number < 0 ? gained(item, has.count(), numbering) : Requirement.spent(number, has.count());
        }
        if (condition instanceof Condition.SwitchIs is) {
            long states = 0;
            for (String state : is.states()) {
                states |= 1L << effect(new Setting(is.switchName(), state)).state;
            }
            return Requirement.switchIn(switchNumber(is.switchName()), states);
        }
        if (condition instanceof Condition.Not not) {
            return requirement(not.part(), where, numbering).negated(stateCounts);
        }
        return gained(((Condition.Used) condition).thing(), 1, numbering);
    }

    private Requirement gained(Object gain, int count, boolean numbering) {
        int number = numbering ? kept(gain) : findKept(gain);
        return number < 0 ? Requirement.NEVER : Requirement.item(number, count);
    }

    int switchNumber(String name) {
        Integer number = switchNumbers.get(name);
        if (number == null) {
            throw new IllegalArgumentException(temple.id() + " has no switch " + name);
        }
        return number;
    }

    Effect effect(Setting setting) {
        int number = switchNumber(setting.switchName());
        int state = switches.get(number).states().indexOf(setting.state());
        if (state < 0) {
            throw new IllegalArgumentException(setting.switchName() + " has no state " + setting.state());
        }
        return Effect.set(number, state);
    }

    List<Effect> effects(List<Setting> settings) {
        List<Effect> effects = new ArrayList<>();
        for (Setting setting : settings) {
            effects.add(effect(setting));
        }
        return effects;
    }

    /** Puts these switches back to their first state. */
    List<Effect> resets(List<String> names) {
        List<Effect> effects = new ArrayList<>();
        for (String name : names) {
            effects.add(Effect.set(switchNumber(name), 0));
        }
        return effects;
    }
}
