package dev.temples.compiler.read.map;

import dev.temples.model.Condition;
import dev.temples.model.Dungeon;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Mechanics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What can change wherever the hero stands: by wasting, by a restart in place, or by leaving a dungeon. */
record Unsteady(Set<String> switches, Set<Item> items) {
    static Unsteady of(Mechanics mechanics, List<Dungeon> dungeons) {
        Set<String> switches = new HashSet<>(mechanics.restartsInPlace() ? mechanics.resets() : List.of());
        for (Dungeon dungeon : dungeons) {
            switches.addAll(dungeon.resets());
        }
        Set<Item> items = new HashSet<>();
        for (Holding holding : mechanics.holdings()) {
            if (holding.wastable()) {
                items.add(holding.item());
            }
        }
        return new Unsteady(switches, items);
    }

    boolean isEmpty() {
        return switches.isEmpty() && items.isEmpty();
    }

    boolean mayBreak(Condition condition) {
        return condition.leaves().stream()
                .anyMatch(leaf -> leaf instanceof Condition.Has has
                        ? items.contains(has.item())
                        : leaf instanceof Condition.SwitchIs is && switches.contains(is.switchName()));
    }
}
