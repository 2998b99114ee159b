package dev.temples.moves;

import dev.temples.logic.Action;
import dev.temples.model.Amount;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.ScopedItem;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a hero has taken and opened, in order. A move only adds a link, and the sets are made when first asked for. */
final class Belongings {
    record Sets(Set<Position> taken, Set<Thing> used, Set<Lock> opened, Set<ScopedItem> items) {}

    /** The taking of a pickup, or the opening of a lock. */
    private record Link(@Nullable Link before, Action action) {}

    private final @Nullable Link last;
    private volatile @Nullable Sets sets;

    Belongings() {
        this(null);
    }

    private Belongings(@Nullable Link last) {
        this.last = last;
    }

    Belongings after(Action action) {
        return new Belongings(new Link(last, action));
    }

    Sets sets(Temple temple) {
        Sets made = sets;
        if (made == null) {
            made = collect(temple);
            sets = made;
        }
        return made;
    }

    private Sets collect(Temple temple) {
        Deque<Action> history = new ArrayDeque<>();
        for (Link link = last; link != null; link = link.before) {
            history.push(link.action);
        }
        Set<Position> taken = new LinkedHashSet<>();
        Set<Thing> used = new LinkedHashSet<>();
        Set<Lock> opened = new LinkedHashSet<>();
        Set<ScopedItem> items = new LinkedHashSet<>();
        for (Action action : history) {
            if (action.kind() == Action.Kind.OPEN) {
                opened.add(temple.locks().get(action.index()));
                continue;
            }
            TempleGraph.Origin origin = World.of(temple).logic().pickup(action.index());
            Thing thing = origin.thing().orElse(null);
            if (thing != null && thing.isLoot() && temple.thing(thing.id()).isEmpty()) {
                taken.add(thing.tile());
            } else if (thing != null) {
                used.add(thing);
            }
            for (Amount amount : Amount.of(origin.items())) {
                if (!temple.spends(amount.item())) {
                    items.add(ScopedItem.of(temple, thing, amount.item()));
                }
            }
        }
        return new Sets(
                Collections.unmodifiableSet(taken),
                Collections.unmodifiableSet(used),
                Collections.unmodifiableSet(opened),
                Collections.unmodifiableSet(items));
    }
}
