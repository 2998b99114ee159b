package dev.temples.compiler.read.map;

import dev.temples.model.Condition;
import dev.temples.model.Dungeon;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Mechanics;
import dev.temples.model.Setting;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What can change under the hero's feet, and so bar the floor that they stand on. */
record Unsteady(Set<String> switches, Set<Item> lost, Collection<Item> gained) {
    /** What can change anywhere: by wasting, by a restart in place, or by leaving a dungeon. */
    static Unsteady of(Mechanics mechanics, List<Dungeon> dungeons) {
        Set<String> switches = new HashSet<>(mechanics.restartsInPlace() ? mechanics.resets() : List.of());
        for (Dungeon dungeon : dungeons) {
            switches.addAll(dungeon.resets());
        }
        Set<Item> wasted = new HashSet<>();
        for (Holding holding : mechanics.holdings()) {
            if (holding.wastable()) {
                wasted.add(holding.item());
            }
        }
        return new Unsteady(switches, wasted, Set.of());
    }

    /** What using a thing changes. */
    static Unsteady of(Meaning thing) {
        Set<String> switches = new HashSet<>();
        for (Setting setting : thing.sets) {
            switches.add(setting.switchName());
        }
        Item paid = thing.lock.orElse(Item.BOSS_KEY);
        return new Unsteady(switches, paid.equals(Item.BOSS_KEY) ? Set.of() : Set.of(paid), thing.items);
    }

    boolean isEmpty() {
        return switches.isEmpty() && lost.isEmpty() && gained.isEmpty();
    }

    /** Whether the change can make a condition false. */
    boolean mayBreak(Condition condition) {
        for (Condition leaf : condition.leaves()) {
            if (leaf instanceof Condition.Has has
                    ? lost.contains(has.item()) || (gained.contains(has.item()) && negates(condition))
                    : leaf instanceof Condition.SwitchIs is && switches.contains(is.switchName())) {
                return true;
            }
        }
        return false;
    }

    private static boolean negates(Condition condition) {
        return condition instanceof Condition.Not
                || (condition instanceof Condition.AtLeast some
                        && some.parts().stream().anyMatch(Unsteady::negates));
    }
}
