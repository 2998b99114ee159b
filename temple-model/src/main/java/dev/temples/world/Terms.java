package dev.temples.world;

import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Mechanics;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers a temple's items and switches, and restates conditions and settings in those numbers. */
final class Terms {
    private final List<Item> spent = new ArrayList<>(List.of(Item.SMALL_KEY, Item.BOMB));
    /** An {@link Item}, or whatever else the hero gains for good: a thing's id, or a type of room entered. */
    private final Map<Object, Integer> kept = new HashMap<>();

    private final BitSet items = new BitSet();
    private final List<Switch> switches;
    private final Map<String, Integer> switchNumbers = new HashMap<>();

    Terms(Mechanics mechanics) {
        spent.addAll(mechanics.spent());
        switches = mechanics.switches();
        for (Switch declared : switches) {
            switchNumbers.put(declared.name(), switchNumbers.size());
        }
    }

    List<Item> spentItems() {
        return Collections.unmodifiableList(spent);
    }

    int keptItems() {
        return kept.size();
    }

    int[] stateCounts() {
        int[] counts = new int[switches.size()];
        for (int i = 0; i < counts.length; i++) {
            counts[i] = switches.get(i).states().size();
        }
        return counts;
    }

    int cost(@Nullable Item item) {
        return item == null ? LogicGraph.FREE : spent.indexOf(item);
    }

    int kept(Object gain) {
        Integer number = kept.putIfAbsent(gain, kept.size());
        if (number != null) {
            return number;
        }
        items.set(kept.size() - 1, gain instanceof Item);
        return kept.size() - 1;
    }

    boolean isItem(int number) {
        return items.get(number);
    }

    int findKept(Object gain) {
        return kept.getOrDefault(gain, -1);
    }

    /** The numbers of the spent items among these, or of the kept ones. */
    int[] numbers(List<Item> items, boolean ofSpent) {
        int[] numbers = new int[items.size()];
        int size = 0;
        for (Item item : items) {
            int index = spent.indexOf(item);
            if (index >= 0 == ofSpent) {
                numbers[size++] = ofSpent ? index : kept(item);
            }
        }
        return size == numbers.length ? numbers : Arrays.copyOf(numbers, size);
    }

    /** With {@code numbering}, an item that has no number yet gets one. */
    Requirement requirement(Condition condition, boolean numbering) {
        if (condition instanceof Condition.AtLeast group) {
            if (group.count() <= 0) {
                return Requirement.ALWAYS;
            }
            List<Requirement> parts = new ArrayList<>();
            for (Condition part : group.parts()) {
                parts.add(requirement(part, numbering));
            }
            return Requirement.atLeast(group.count(), parts);
        }
        if (condition instanceof Condition.Has has) {
            return gained(has.item(), has.count(), numbering);
        }
        if (condition instanceof Condition.SwitchIs is) {
            long states = 0;
            for (String state : is.states()) {
                states |= 1L << effect(new Setting(is.switchName(), state)).state;
            }
            return Requirement.switchIn(switchNumber(is.switchName()), states);
        }
        return gained(((Condition.Used) condition).thing(), 1, numbering);
    }

    private Requirement gained(Object gain, int count, boolean numbering) {
        int number = numbering ? kept(gain) : findKept(gain);
        return number < 0 ? Requirement.NEVER : Requirement.item(number, count);
    }

    int switchNumber(String name) {
        return Objects.requireNonNull(switchNumbers.get(name), name);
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
}
