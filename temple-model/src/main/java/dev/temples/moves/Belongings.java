package dev.temples.moves;

import dev.temples.model.Amount;
import dev.temples.model.Item;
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

    private record Link(@Nullable Link before, int pickup, int lock) {}

    private final @Nullable Link last;
    private volatile @Nullable Sets sets;

    Belongings() {
        this(null);
    }

    private Belongings(@Nullable Link last) {
        this.last = last;
    }

    Belongings taking(int pickup) {
        return new Belongings(new Link(last, pickup, -1));
    }

    Belongings opening(int lock) {
        return new Belongings(new Link(last, -1, lock));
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
        Deque<Link> history = new ArrayDeque<>();
        for (Link link = last; link != null; link = link.before) {
            history.push(link);
        }
        Set<Position> taken = new LinkedHashSet<>();
        Set<Thing> used = new LinkedHashSet<>();
        Set<Lock> opened = new LinkedHashSet<>();
        Set<ScopedItem> items = new LinkedHashSet<>();
        for (Link link : history) {
            if (link.lock >= 0) {
                opened.add(temple.locks().get(link.lock));
            } else {
                TempleGraph.Origin origin = World.of(temple).logic().pickup(link.pickup);
                Thing thing = origin.thing().orElse(null);
                if (thing != null
                        && (!thing.isLoot() || temple.thing(thing.id()).isPresent())) {
                    used.add(thing);
                } else if (thing != null) {
                    taken.add(thing.tile());
                }
                for (Amount amount : Amount.of(origin.items())) {
                    Item item = amount.item();
                    if (!temple.spends(item)) {
                        items.add(ScopedItem.of(temple, thing, item));
                    }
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
