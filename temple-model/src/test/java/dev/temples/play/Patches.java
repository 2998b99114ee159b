package dev.temples.play;

import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Mechanics;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomMechanics;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/** Edits of any layout, as a designer would make them between two releases. */
final class Patches {
    private Patches() {}

    /** The same rooms in other cells. */
    static Temple moved(Temple temple, UnaryOperator<Position> move) {
        return moved(temple, temple.id(), move);
    }

    static Temple moved(Temple temple, String id, UnaryOperator<Position> move) {
        Mechanics top = temple.mechanics();
        List<Connection> connections = top.connections().stream()
                .map(way -> new Connection(
                        move.apply(way.from()), move.apply(way.to()), way.bothWays(), way.needs(), way.lock()))
                .toList();
        TempleBuilder copy = Temple.builder(id)
                .endsInMasterRoom(temple.endsInMasterRoom())
                .mechanics(new Mechanics(
                        top.switches(),
                        top.spent(),
                        top.brings(),
                        top.mayBring(),
                        top.restart(),
                        top.resets(),
                        connections));
        for (Room room : temple.rooms()) {
            RoomBuilder twin = copy.room(move.apply(room.position()), room.type());
            describe(twin, room);
            room.target().map(move).ifPresent(twin::target);
        }
        return copy.build();
    }

    private static void describe(RoomBuilder twin, Room room) {
        RoomMechanics own = room.mechanics();
        twin.contents(room.contents()).drops(room.drops()).sealed(room.sealed()).stairsLock(room.stairsLock());
        twin.levers(own.levers())
                .onEnter(own.onEnter())
                .onTake(own.onTake())
                .automatic(own.automatic())
                .needs(own.needs());
        own.lock().ifPresent(twin::locked);
        room.sides().forEach(twin::side);
        room.needs().forEach(twin::needs);
        own.conditions().forEach(twin::needs);
        own.locks().forEach(twin::locked);
        room.id().ifPresent(twin::id);
        room.name().ifPresent(twin::name);
        room.token().ifPresent(twin::token);
        room.keyId().ifPresent(twin::keyId);
        room.questId().ifPresent(twin::questId);
    }

    /** One edit that changes the fingerprint, to a temple that need not be sound afterwards. */
    static Temple random(Temple temple, Random random) {
        while (true) {
            try {
                Temple patched = attempt(temple, random);
                if (patched.entrance().isPresent() && !Fingerprint.of(patched).equals(Fingerprint.of(temple))) {
                    return patched;
                }
            } catch (IllegalArgumentException | IllegalStateException meaningless) {
                // The builder has refused this edit, so another is drawn.
            }
        }
    }

    private static Temple attempt(Temple temple, Random random) {
        Room room = pick(temple.rooms(), random);
        Direction side = pick(List.of(Direction.values()), random);
        TempleBuilder patched = temple.toBuilder();
        RoomBuilder edited = patched.edit(room.position());
        Loot loot = pick(
                List.of(
                        Loot.NONE,
                        Loot.of(Item.SMALL_KEY),
                        Loot.of(Item.BOMB),
                        room.loot().withGold(55)),
                random);
        switch (random.nextInt(8)) {
            case 0 -> edited.contents(loot).drops(loot);
            case 1 -> edited.side(side, pick(List.of(Side.DOOR, Side.WALL, Side.LOCKED, Side.BOMBABLE), random));
            case 2 -> patched.remove(room.position());
            case 3 -> edited.type(pick(List.of(RoomType.EMPTY, RoomType.KEY, RoomType.BOSS, RoomType.SHOP), random));
            case 4 -> edited.id("renamed-" + random.nextInt()).contents(loot);
            case 5 -> {
                edited.side(side, Side.DOOR);
                patched.room(room.position().step(side), RoomType.LOOT)
                        .contents(loot)
                        .token("new-" + random.nextInt(2));
            }
            case 6 -> {
                return moved(temple, cell -> new Position(cell.floor(), cell.row() + 1, cell.col()));
            }
            default -> {
                return moved(temple, cell -> new Position(cell.floor() + "x", cell.row(), cell.col()));
            }
        }
        return patched.build();
    }

    static <T> T pick(List<T> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }
}
