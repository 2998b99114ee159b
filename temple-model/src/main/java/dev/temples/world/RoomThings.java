package dev.temples.world;

import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Lock;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomMechanics;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Thing;
import dev.temples.model.Tiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** States what a layout's rooms hold as things. Saves store the ids of loot and of locks, so those must never change. */
public final class RoomThings {
    private static final Condition ALWAYS = Condition.always();

    private RoomThings() {}

    /** What the room holds, with its automatic things in the order in which they act. */
    static List<Thing> of(Room room, RoomType exitType) {
        RoomMechanics own = room.mechanics();
        boolean hasLoot = room.hasSomethingToTake();
        if (own.isEmpty() && room.type() != exitType) {
            return hasLoot ? List.of(loot(room)) : List.of();
        }
        List<Thing> things = new ArrayList<>();
        if (own.checkpoint()) {
            things.add(plain(room, ":checkpoint", Thing.Kind.CHECKPOINT, ALWAYS, List.of(), true));
        }
        if (own.finale()) {
            things.add(plain(room, ":finale", Thing.Kind.FINALE, ALWAYS, List.of(), true));
        }
        if (!own.onEnter().isEmpty()) {
            things.add(plain(room, ":enter", Thing.Kind.SWITCH, ALWAYS, own.onEnter(), true));
        }
        if (hasLoot) {
            things.add(loot(room));
        }
        for (int i = 0; i < own.levers().size(); i++) {
            List<Setting> settings = settings(own.levers().get(i));
            things.add(plain(room, ":lever" + i, Thing.Kind.SWITCH, own.needs(), settings, false));
        }
        if (room.type() == exitType) {
            Condition needs = exitType == RoomType.GOAL ? own.needs() : ALWAYS;
            things.add(plain(room, ":goal", Thing.Kind.GOAL, needs, List.of(), false));
        }
        return things;
    }

    /** The entrance as the goal of an endless temple that has no other. */
    static Thing home(Room entrance) {
        return plain(entrance, ":home", Thing.Kind.GOAL, ALWAYS, List.of(), false);
    }

    /** A thing with no id, for what gives something and is none: a passage, or a room that must be entered. */
    public static Thing standIn(Thing.Kind kind, String name, Position at, Condition needs, List<Setting> sets) {
        return bare("", kind, name, at, List.of(at), needs, Optional.empty(), 1, sets, false);
    }

    private static Thing loot(Room room) {
        RoomMechanics own = room.mechanics();
        Position at = room.position();
        return new Thing(
                room.type().isFight() ? at + ":drop" : at.toString(),
                Thing.Kind.LOOT,
                "",
                room.title(),
                at,
                new Tiles(at.row(), at.col(), 1, 1),
                List.of(at),
                own.needs(),
                ALWAYS,
                own.lock(),
                room.loot(),
                own.onTake(),
                own.automatic(),
                Optional.empty(),
                List.of(),
                own.price(),
                own.availability());
    }

    /** The door of a lock, from the ways that it bars. A shortcut opens from its near end alone, and so from nowhere if that is a pit. */
    static Thing door(Lock lock, List<Passage> barred) {
        Passage first = barred.get(0);
        String side = first.direction().isPresent()
                ? first.direction().get().keyword()
                : first.kind().keyword() + (first.kind() == Passage.Kind.PASSAGE ? lock.index() : "");
        List<Position> from = new ArrayList<>(2);
        for (Passage way : barred) {
            if (!lock.isShortcut() || lock.near().equals(way.from())) {
                from.add(way.from());
            }
        }
        String id = first.from() + ":" + side;
        return bare(
                id,
                Thing.Kind.DOOR,
                first.title(),
                lock.near(),
                from,
                ALWAYS,
                lock.cost(),
                lock.price(),
                List.of(),
                false);
    }

    private static List<Setting> settings(Lever lever) {
        List<Setting> settings = new ArrayList<>();
        for (String state : lever.states()) {
            settings.add(new Setting(lever.switchName(), state));
        }
        return settings;
    }

    private static Thing plain(
            Room room, String suffix, Thing.Kind kind, Condition needs, List<Setting> sets, boolean automatic) {
        Position at = room.position();
        return bare(at + suffix, kind, room.title(), at, List.of(at), needs, Optional.empty(), 1, sets, automatic);
    }

    /** A thing that hands out nothing. */
    private static Thing bare(
            String id,
            Thing.Kind kind,
            String name,
            Position cell,
            List<Position> rooms,
            Condition needs,
            Optional<Item> lock,
            int price,
            List<Setting> sets,
            boolean automatic) {
        return new Thing(
                id,
                kind,
                "",
                name,
                cell,
                new Tiles(cell.row(), cell.col(), 1, 1),
                rooms,
                needs,
                ALWAYS,
                lock,
                Loot.NONE,
                sets,
                automatic,
                Optional.empty(),
                List.of(),
                price,
                Availability.MISSABLE);
    }
}
