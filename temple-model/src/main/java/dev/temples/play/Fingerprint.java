package dev.temples.play;

import dev.temples.model.Amount;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.List;
import java.util.Locale;

/** Tells one layout from another, so that a save is never played on cells that have moved. */
public final class Fingerprint {
    private Fingerprint() {}

    /**
     * Sixteen hex digits that follow from the temple's cells, passages, loot, mechanics and map, and from nothing else:
     * not from rooms' names or ids, quests, chores, seals or properties. Every version of this library gives the same digits.
     */
    public static String of(Temple temple) {
        long rooms = 0;
        for (Room room : temple.rooms()) {
            Loot loot = room.loot();
            Digest digest = cell(room.position()).add(room.type().name());
            digest.add(inAnyOrder(loot.items())).add(loot.gold());
            long exits = 0;
            for (Passage passage : temple.exits(room.position())) {
                exits += of(passage);
            }
            rooms += MechanicsHash.add(digest.add(exits), room).value();
        }
        return MechanicsHash.add(new Digest().add(rooms).add(temple.exitType().name()), temple)
                .hex();
    }

    private static long of(Passage passage) {
        return cell(passage.to())
                .add(passage.kind().name())
                .add(passage.lock().isPresent() ? of(passage.lock().get(), passage) : 0)
                .add(passage.condition().isAlways() ? 0 : inAnyOrder(passage.needs()))
                .value();
    }

    /** A shortcut costs nothing, and what tells is the end that opens it. */
    private static long of(Lock lock, Passage passage) {
        return lock.isShortcut() ? (lock.near().equals(passage.from()) ? 1 : 2) : of(lock.opener());
    }

    private static Digest cell(Position position) {
        return new Digest().add(position.floor()).add(position.row()).add(position.col());
    }

    private static long inAnyOrder(List<Item> items) {
        long sum = 0;
        for (Amount amount : items.isEmpty() ? List.<Amount>of() : Amount.of(items)) {
            sum += of(amount.item()) * amount.count();
        }
        return sum;
    }

    /** The same for every spelling of one item. */
    static long of(Item item) {
        return new Digest().add(spelling(item)).value();
    }

    static String spelling(Item item) {
        return item.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static String of(Loot loot) {
        return new Digest().add(inAnyOrder(loot.items())).add(loot.gold()).hex();
    }
}
