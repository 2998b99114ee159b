package dev.temples.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a room says beyond small keys, Bombs and single kept items. {@link Room#condition}, {@link Room#lock(Direction)}
 * and {@link Room#lock()} answer for both kinds at once.
 *
 * @param conditions what leaving by a side needs, where that is more than one kept item
 * @param locks what locks a side, where its {@link Side} does not say so already
 * @param levers the switches that the hero may set here
 * @param onEnter what is set each time the hero enters
 * @param onTake what is set when the loot is taken
 * @param automatic whether the loot is taken on entering, with no choice
 * @param needs what the room's loot, levers, link and goal need
 * @param lock what locks the chest or the link, where {@link Room#stairsLock} does not say so already
 * @param prices how many of its item the lock on a side takes, where that is more than one
 * @param price how many of its item the lock on the chest or the link takes
 * @param availability how long its loot is there
 * @param checkpoint whether a restart leads here once the hero has entered
 * @param finale whether it is a point of no return that the game announces
 */
public record RoomMechanics(
        Map<Direction, Condition> conditions,
        Map<Direction, Item> locks,
        List<Lever> levers,
        List<Setting> onEnter,
        List<Setting> onTake,
        boolean automatic,
        Condition needs,
        Optional<Item> lock,
        Map<Direction, Integer> prices,
        int price,
        Availability availability,
        boolean checkpoint,
        boolean finale) {
    /** Says nothing. Every room that says nothing has this very instance. */
    public static final RoomMechanics NONE = new RoomMechanics(
            Map.of(),
            Map.of(),
            List.of(),
            List.of(),
            List.of(),
            false,
            Condition.always(),
            Optional.empty(),
            Map.of(),
            1,
            Availability.MISSABLE,
            false,
            false);

    /** Copies the collections, keeping directions in compass order. */
    public RoomMechanics {
        conditions = Direction.inCompassOrder(conditions);
        locks = Direction.inCompassOrder(locks);
        prices = Direction.inCompassOrder(prices);
        levers = List.copyOf(levers);
        onEnter = List.copyOf(onEnter);
        onTake = List.copyOf(onTake);
    }

    /** Whether it says nothing. */
    public boolean isEmpty() {
        return conditions.isEmpty()
                && locks.isEmpty()
                && levers.isEmpty()
                && onEnter.isEmpty()
                && onTake.isEmpty()
                && !automatic
                && needs.isAlways()
                && lock.isEmpty()
                && prices.isEmpty()
                && price == 1
                && availability == Availability.MISSABLE
                && !checkpoint
                && !finale;
    }
}
