package dev.temples.compiler.repair;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.StairsLock;
import dev.temples.model.Temple;
import java.util.Optional;

/** Turns tweaks into changes to a layout's rooms. */
final class LayoutTweaker {
    private final LayoutCopy copy;
    private final Temple original;

    LayoutTweaker(LayoutCopy copy, Temple original) {
        this.copy = copy;
        this.original = original;
    }

    /** Makes the tweak and says what it did; empty if it cannot be made. */
    Optional<String> make(Tweak tweak, int times) {
        if (!tweak.spots().stream().allMatch(spot -> copy.hasRoom(spot.cell()))) {
            return Optional.empty();
        } else if (tweak instanceof Tweak.Add add) {
            return give(add.item(), times, add.at())
                    .map(place -> "add " + Phrases.items(add.item(), times) + " to " + place);
        } else if (tweak instanceof Tweak.Move move) {
            return move(move);
        } else if (tweak instanceof Tweak.Unlock unlock) {
            String side = unlock.passage().direction().isEmpty()
                    ? ""
                    : "the " + unlock.passage().title() + " of ";
            return unlock(unlock)
                    ? Optional.of(Phrases.unlock(unlock.item(), side + words(unlock.from())))
                    : Optional.empty();
        } else if (tweak instanceof Tweak.Dig dig) {
            return dig(dig) ? Optional.of(Phrases.dig(dig, words(dig.from()))) : Optional.empty();
        } else if (tweak instanceof Tweak.Warp warp) {
            return warp(warp.from(), warp.to());
        }
        Spot link = ((Tweak.Cut) tweak).at();
        room(link).removeLink();
        return Optional.of("make an empty room of " + words(link));
    }

    private Optional<String> move(Tweak.Move move) {
        if (!room(move.from()).take(move.item())) {
            return Optional.empty();
        }
        String item = Phrases.items(move.item(), 1);
        return give(move.item(), 1, move.to())
                .map(place -> move.from().cell().equals(move.to().cell())
                        ? "let " + place + " really hand out " + item
                        : "move " + item + " from " + words(move.from()) + " to " + place);
    }

    /** Says where the items went. */
    private Optional<String> give(Item item, int count, Spot at) {
        boolean inPlace = ItemTweaks.canHoldItems(room(at).type());
        Optional<RoomJson> holder = inPlace ? Optional.of(room(at)) : annex(at, "chest");
        for (int i = 0; i < count; i++) {
            holder.ifPresent(room -> room.give(item));
        }
        return holder.map(room -> (inPlace ? "" : "a new room beside ") + words(at));
    }

    private boolean unlock(Tweak.Unlock unlock) {
        RoomJson near = room(unlock.from());
        if (unlock.passage().direction().isEmpty()) {
            near.unlockStairs();
            Room twin = unlock.to().room();
            if (unlock.item().isSpent()
                    && twin.stairsLock() == StairsLock.SMALL
                    && twin.target().equals(Optional.of(unlock.from().cell()))) {
                room(unlock.to()).unlockStairs();
            }
            return true;
        }
        Direction side = unlock.passage().direction().get();
        if (unlock.item().isSpent()) {
            boolean nearChanged = unlock(near, side);
            return unlock(room(unlock.to()), side.opposite()) || nearChanged;
        }
        boolean needed = near.dropNeed(side, unlock.item());
        boolean bossDoor = unlock.item().equals(Item.BOSS_KEY) && near.spells(side, Side.MASTERLOCKED);
        // Where sides are walls by default, the need may have been all that made this one a door.
        if (bossDoor || (needed && copy.hasDefaultSide() && !near.names(side))) {
            near.setSide(side, Side.DOOR);
        }
        return needed || bossDoor;
    }

    private static boolean unlock(RoomJson room, Direction side) {
        boolean barred = room.spells(side, Side.LOCKED) || room.spells(side, Side.BOMBABLE);
        if (barred) {
            room.setSide(side, Side.DOOR);
        }
        return barred;
    }

    private boolean dig(Tweak.Dig dig) {
        if (dig.gap().filter(copy::hasRoom).isPresent()) {
            return false;
        }
        RoomJson near = room(dig.from());
        if (dig.gap().isPresent()) {
            RoomJson corridor = walledIn(dig.gap().get(), "corridor");
            join(near, dig.side(), corridor);
            near = corridor;
        }
        join(near, dig.side(), room(dig.to()));
        return true;
    }

    private static void join(RoomJson near, Direction side, RoomJson far) {
        near.setSide(side, Side.DOOR);
        if (far.names(side.opposite())) {
            far.setSide(side.opposite(), Side.DOOR);
        }
    }

    private Optional<String> warp(Spot from, Spot to) {
        RoomJson room = room(from);
        if (room.type().isLink() && from.room().target().filter(copy::hasRoom).isEmpty()) {
            room.leadTo(to.cell());
            return Optional.of("let " + words(from) + " lead to " + words(to));
        }
        boolean inPlace = room.type() == RoomType.EMPTY;
        return (inPlace ? Optional.of(room) : annex(from, "teleport")).map(teleport -> {
            teleport.become(RoomType.TELEPORT);
            teleport.leadTo(to.cell());
            return "put a teleport to " + words(to) + " in " + (inPlace ? "" : "a new room beside ") + words(from);
        });
    }

    /** A new dead end that opens only to this room. */
    private Optional<RoomJson> annex(Spot host, String purpose) {
        for (Direction side : Direction.values()) {
            Position cell = host.cell().step(side);
            if (room(host).type() != RoomType.PIT && cell.row() >= 0 && cell.col() >= 0 && !copy.hasRoom(cell)) {
                RoomJson annex = walledIn(cell, purpose);
                join(room(host), side, annex);
                return Optional.of(annex);
            }
        }
        return Optional.empty();
    }

    private RoomJson walledIn(Position cell, String purpose) {
        RoomJson room = copy.addRoom(cell, purpose);
        for (Direction side : Direction.values()) {
            if (copy.hasRoom(cell.step(side))) {
                room.setSide(side, Side.WALL);
            }
        }
        return room;
    }

    private RoomJson room(Spot spot) {
        return copy.room(spot.cell());
    }

    /** The room as the author knows it, before any tweak. */
    private String words(Spot spot) {
        Room room = original.roomAt(spot.cell()).orElse(spot.room());
        return room.title() + " at " + spot.cell().label();
    }
}
