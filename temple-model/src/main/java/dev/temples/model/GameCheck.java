package dev.temples.model;

import dev.temples.internal.Misfits;
import dev.temples.internal.Misfits.Misfit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds refills, shops and dungeons' borders that have no meaning, in words that both readers pass on. */
final class GameCheck {
    /** Counts are ints, and none may reach the number that stands for "without limit". */
    private static final long MOST_IN_ALL = 2_000_000_000L;

    private final Temple temple;
    private final Set<Misfit> misfits = new LinkedHashSet<>();
    private final Map<Item, Long> totals = new HashMap<>();

    GameCheck(Temple temple) {
        this.temple = temple;
    }

    /** Throws {@link Misfits} if there are any. */
    void run() {
        Mechanics mechanics = temple.mechanics();
        count(mechanics, Amount.of(mechanics.brings()));
        count(mechanics, Amount.of(mechanics.mayBring()));
        String bombFault = temple.rooms(RoomType.SHOP).isEmpty() ? null : whyBombsAreCounted();
        for (Room room : temple.rooms()) {
            RoomMechanics own = room.mechanics();
            if (room.hasSomethingToTake()) {
                checkLoot(room, room.loot(), own.availability(), own.automatic());
            }
            if (room.type() == RoomType.SHOP && bombFault != null) {
                refuse(
                        room,
                        "a shop gives Bombs without limit, but the Bomb " + bombFault
                                + "; make this a loot room with \"refills\": true, and give the Bomb a max");
            }
        }
        for (Thing thing : temple.things()) {
            checkLoot(thing, thing.loot(), thing.availability(), thing.automatic());
        }
        if (!mechanics.dungeons().isEmpty()) {
            checkBorders();
        }
        if (!misfits.isEmpty()) {
            throw new Misfits(temple.id(), new ArrayList<>(misfits));
        }
    }

    private void checkLoot(Object subject, Loot loot, Availability availability, boolean automatic) {
        count(subject, loot.amounts());
        if (loot.gold() > 0 && temple.spends(Item.GOLD)) {
            count(subject, Item.GOLD, loot.gold());
            refuseIf(
                    loot.gold() > Amount.MAX, subject, "gold that is under \"spent\" may be up to 1,000,000 at a time");
        }
        if (availability != Availability.REFILLS) {
            return;
        }
        refuseIf(automatic, subject, "loot that refills cannot be automatic; delete one of the two");
        refuseIf(
                loot.gold() > 0 && !temple.spends(Item.GOLD),
                subject,
                "gold that refills must be spent, with a max; list {\"item\": \"gold\", \"max\": 999} under \"spent\"");
        for (Amount amount : loot.amounts()) {
            checkRefill(subject, amount.item());
        }
        if (loot.gold() > 0 && temple.spends(Item.GOLD)) {
            checkRefill(subject, Item.GOLD);
        }
    }

    private void checkRefill(Object subject, Item item) {
        refuseIf(
                temple.mechanics().holding(item).max().isEmpty(),
                subject,
                "loot that refills hands out only spent items with a max, and \"" + item.name() + "\" "
                        + (temple.spends(item) ? "has none" : "is kept") + "; list {\"item\": \"" + item.name()
                        + "\", \"max\": 99} under \"spent\"");
    }

    private void count(Object subject, List<Amount> amounts) {
        for (Amount amount : amounts) {
            count(subject, amount.item(), amount.count());
        }
    }

    private void count(Object subject, Item item, int count) {
        long before = totals.getOrDefault(item, 0L);
        totals.put(item, before + count);
        if (before <= MOST_IN_ALL && before + count > MOST_IN_ALL) {
            refuse(subject, "\"" + item.name() + "\" is past the limit of 2,000,000,000 of one item a temple");
        }
    }

    /** What keeps Bombs from being without limit; null if nothing does. */
    private @Nullable String whyBombsAreCounted() {
        Holding bombs = temple.mechanics().holding(Item.BOMB);
        if (bombs.max().isPresent() || bombs.wastable()) {
            return bombs.max().isPresent() ? "has a max" : "is wastable";
        }
        for (Dungeon dungeon : temple.mechanics().dungeons()) {
            if (dungeon.own().contains(Item.BOMB)) {
                return "is a dungeon's own";
            }
        }
        boolean isTested = false;
        for (Room room : temple.rooms()) {
            isTested |= tests(room.mechanics().needs(), Item.BOMB);
            for (Passage way : temple.exits(room.position())) {
                isTested |= tests(way.condition(), Item.BOMB);
            }
        }
        return isTested ? "stands in a condition" : null;
    }

    private static boolean tests(Condition condition, Item item) {
        for (Condition leaf : condition.leaves()) {
            if (leaf instanceof Condition.Has has && has.item().equals(item)) {
                return true;
            }
        }
        return false;
    }

    /** At a border it is not clear whose item is meant. */
    private void checkBorders() {
        for (Room room : temple.rooms()) {
            for (Passage way : temple.exits(room.position())) {
                if (way.kind() != Passage.Kind.PASSAGE && crosses(way.from(), way.next())) {
                    List<Item> paid = new ArrayList<>();
                    way.locks().forEach(lock -> lock.cost().ifPresent(paid::add));
                    checkBorder(subject(way), way.from(), way.next(), way.condition(), paid);
                }
            }
        }
        for (Connection way : temple.mechanics().connections()) {
            if (crosses(way.from(), way.to())) {
                checkBorder(
                        way,
                        way.from(),
                        way.to(),
                        way.needs(),
                        way.lock().map(List::of).orElse(List.of()));
            }
        }
        for (Thing thing : temple.things()) {
            List<Item> touched = new ArrayList<>();
            thing.cost().ifPresent(touched::add);
            thing.loot().amounts().forEach(amount -> touched.add(amount.item()));
            for (Position room : thing.rooms()) {
                if (crosses(room, thing.tile())) {
                    checkBorder(thing, room, thing.tile(), thing.condition(), touched);
                }
            }
        }
    }

    private boolean crosses(Position from, Position to) {
        return !temple.dungeonAt(from).equals(temple.dungeonAt(to));
    }

    private Object subject(Passage way) {
        for (Thing thing : way.things()) {
            if (!thing.automatic()) {
                return thing;
            }
        }
        return temple.room(way.from());
    }

    private void checkBorder(Object subject, Position from, Position to, Condition needs, List<Item> touched) {
        Optional<Dungeon> near = temple.dungeonAt(from);
        Optional<Dungeon> far = temple.dungeonAt(to);
        if (subject instanceof Thing thing && thing.kind() == Thing.Kind.DOOR) {
            refuse(
                    subject,
                    "a door may not lie on the border of the dungeon \""
                            + (near.isPresent() ? near : far).orElseThrow().name()
                            + "\"; move it further to one side, as with an \"offset\"");
            return;
        }
        for (Optional<Dungeon> side : List.of(near, far)) {
            for (Item item : side.map(Dungeon::own).orElse(List.of())) {
                if (touched.contains(item) || tests(needs, item)) {
                    refuse(
                            subject,
                            "this crosses the border of the dungeon \""
                                    + side.orElseThrow().name() + "\" and uses its own "
                                    + item.title() + "; move the lock or condition to one side of the border, or take"
                                    + " the item out of the dungeon's \"own\"");
                }
            }
        }
    }

    private void refuseIf(boolean isWrong, Object subject, String message) {
        if (isWrong) {
            refuse(subject, message);
        }
    }

    private void refuse(Object subject, String message) {
        misfits.add(new Misfit(subject, message));
    }
}
