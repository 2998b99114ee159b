package dev.temples.explain;

import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomMechanics;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds where a temple gives what. */
public final class Sources {
    private final Temple temple;
    /** For each automatic thing, the rooms in which the hero stands once it has acted. */
    private final Map<String, List<Position>> afterActing = new HashMap<>();

    /** For a temple with exactly one entrance. */
    public Sources(Temple temple) {
        this.temple = temple;
        if (temple.map().isEmpty()) {
            return;
        }
        for (String id : temple.map().get().startEnters()) {
            acts(id, temple.entrance().orElseThrow().position());
        }
        for (Room room : temple.rooms()) {
            for (Passage passage : temple.exits(room.position())) {
                for (Thing thing : passage.things()) {
                    if (thing.automatic()) {
                        acts(thing.id(), passage.to());
                    }
                }
            }
        }
    }

    private void acts(String id, Position room) {
        afterActing.putIfAbsent(id, new ArrayList<>());
        Objects.requireNonNull(afterActing.get(id)).add(room);
    }

    /** The rooms, or a map's things, of one type that the hero must enter to win. */
    public List<Source> entering(RoomType type) {
        List<Source> found = new ArrayList<>();
        for (Room room : temple.rooms(type)) {
            found.add(in(
                    room,
                    Source.Kind.ENTERING,
                    type == RoomType.GOAL ? room.mechanics().needs() : Condition.always()));
        }
        for (Thing thing : temple.things()) {
            if (thing.kind() == Thing.Kind.GOAL) {
                found.add(of(thing));
            }
        }
        return found;
    }

    /** All that can help one test of an item, a switch or a thing to hold. */
    public List<Source> helping(Condition leaf) {
        List<Source> found = new ArrayList<>();
        for (Room room : temple.rooms()) {
            RoomMechanics own = room.mechanics();
            boolean sells = room.type() == RoomType.SHOP && gives(List.of(Item.BOMB), leaf);
            if (sells || gives(room.loot().items(), leaf) || sets(own.onTake(), leaf)) {
                int pickup = World.of(temple)
                        .logic()
                        .pickupOf(World.of(temple).lootOf(room).orElseThrow());
                found.add(barred(Source.Kind.LOOT, List.of(room.position()), null, own.needs(), own.lock(), pickup));
            }
            if (sets(settings(own.levers()), leaf)) {
                found.add(in(room, Source.Kind.LEVER, own.needs()));
            }
            if (sets(own.onEnter(), leaf)) {
                found.add(in(room, Source.Kind.ENTERING, Condition.always()));
            }
        }
        for (Thing thing : temple.things()) {
            boolean isIt = leaf instanceof Condition.Used used && used.thing().equals(thing.id());
            if (isIt || gives(thing.loot().items(), leaf) || sets(thing.sets(), leaf)) {
                found.add(of(thing));
            }
        }
        return found;
    }

    private Source of(Thing thing) {
        List<Position> rooms = thing.automatic() ? afterActing.getOrDefault(thing.id(), List.of()) : thing.rooms();
        boolean isLoot = thing.kind() == Thing.Kind.LOOT;
        Source.Kind kind = isLoot
                ? Source.Kind.LOOT
                : thing.kind() == Thing.Kind.SWITCH ? Source.Kind.LEVER : Source.Kind.ENTERING;
        return barred(
                kind,
                rooms,
                thing,
                thing.needs(),
                thing.lock(),
                isLoot ? World.of(temple).logic().pickupOf(thing) : -1);
    }

    private static Source in(Room room, Source.Kind kind, Condition needs) {
        return barred(kind, List.of(room.position()), null, needs, Optional.empty(), -1);
    }

    private static Source barred(
            Source.Kind kind,
            List<Position> rooms,
            @Nullable Thing thing,
            Condition needs,
            Optional<Item> lock,
            int pickup) {
        boolean bossKey = lock.equals(Optional.of(Item.BOSS_KEY));
        return new Source(
                kind,
                rooms,
                Optional.ofNullable(thing),
                bossKey ? Condition.has(Item.BOSS_KEY).and(needs) : needs,
                bossKey ? Optional.empty() : lock,
                pickup);
    }

    /** Every room that one of these is used from. */
    public static List<Position> rooms(List<Source> sources) {
        List<Position> rooms = new ArrayList<>();
        for (Source source : sources) {
            rooms.addAll(source.rooms());
        }
        return rooms;
    }

    private static List<Setting> settings(List<Lever> levers) {
        List<Setting> settings = new ArrayList<>();
        for (Lever lever : levers) {
            for (String state : lever.states()) {
                settings.add(new Setting(lever.switchName(), state));
            }
        }
        return settings;
    }

    private static boolean gives(List<Item> items, Condition leaf) {
        return leaf instanceof Condition.Has has && items.contains(has.item());
    }

    private static boolean sets(List<Setting> settings, Condition leaf) {
        for (Setting setting : settings) {
            if (leaf instanceof Condition.SwitchIs is
                    && is.switchName().equals(setting.switchName())
                    && is.states().contains(setting.state())) {
                return true;
            }
        }
        return false;
    }
}
