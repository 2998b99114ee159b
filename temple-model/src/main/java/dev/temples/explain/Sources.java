package dev.temples.explain;

import dev.temples.internal.Held;
import dev.temples.logic.State;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Dungeon;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.Landing;
import dev.temples.world.Place;
import dev.temples.world.RoomThings;
import dev.temples.world.ScopedItem;
import dev.temples.world.Shops;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds where a temple gives what, and from where each thing is met. */
public final class Sources {
    private final World world;
    private final Temple temple;

    /** The world's things, and one for each passage that sets a switch. */
    public final List<Thing> all;

    /** By a thing's id, the ways that enter it or ride it. */
    private final Map<String, List<Passage>> entering = new HashMap<>();

    /** By a thing's id, where a start or a restart lands on it. */
    private final Map<String, Position> landedOn = new HashMap<>();

    private Sources(World world) {
        this.world = world;
        temple = world.temple();
        List<Thing> things = new ArrayList<>(world.things());
        if (temple.entrance().isPresent()) {
            land(world.start());
        }
        for (Dungeon dungeon : temple.mechanics().dungeons()) {
            world.restartOf(dungeon).ifPresent(this::land);
        }
        for (Place place : world.places()) {
            for (Passage way : place.ways()) {
                for (Thing thing : way.things()) {
                    entering.computeIfAbsent(thing.id(), id -> new ArrayList<>())
                            .add(way);
                }
                if (!way.onPass().isEmpty()) {
                    things.add(RoomThings.standIn(
                            Thing.Kind.WARP, Labels.passage(temple, way), way.from(), way.condition(), way.onPass()));
                }
            }
        }
        all = List.copyOf(things);
    }

    private void land(Landing landing) {
        for (Thing thing : landing.acting()) {
            landedOn.putIfAbsent(thing.id(), landing.place().position());
        }
    }

    /** A temple's sources, which are worked out once. */
    public static Sources of(Temple temple) {
        return Held.by(World.of(temple), Sources.class, Sources::new);
    }

    /** The rooms of one type, as things to reach. */
    List<Thing> entering(RoomType type) {
        List<Thing> rooms = new ArrayList<>();
        for (Room room : temple.rooms(type)) {
            rooms.add(
                    RoomThings.standIn(Thing.Kind.GOAL, room.title(), room.position(), Condition.always(), List.of()));
        }
        return rooms;
    }

    public List<Thing> ofKind(Thing.Kind kind) {
        List<Thing> found = new ArrayList<>();
        for (Thing thing : all) {
            if (thing.kind() == kind) {
                found.add(thing);
            }
        }
        return found;
    }

    /** All that can help one test of an item, a switch or a thing to hold in a place. */
    public List<Thing> helping(Condition test, Position where) {
        List<Thing> found = new ArrayList<>();
        for (Thing thing : all) {
            if (helps(thing, test, where)) {
                found.add(thing);
            }
        }
        return found;
    }

    private boolean helps(Thing thing, Condition test, Position where) {
        if (test instanceof Condition.Has has) {
            return count(thing, has.item(), where) > 0;
        } else if (test instanceof Condition.SwitchIs is) {
            return thing.sets().stream()
                    .anyMatch(set -> set.switchName().equals(is.switchName())
                            && is.states().contains(set.state()));
        }
        return test instanceof Condition.Used used && used.thing().equals(thing.id());
    }

    /** How many a thing hands out at a time of what an item's name means in a place. */
    public int count(Thing thing, Item item, Position where) {
        if (!thing.isLoot()) {
            return 0;
        }
        int count = thing.loot().count(item)
                + (item.equals(Item.GOLD) && temple.spends(item) ? thing.loot().gold() : 0)
                + (item.equals(Item.BOMB) && Shops.sells(world, thing) ? 1 : 0);
        return count > 0 && ScopedItem.at(temple, where, item).equals(ScopedItem.at(temple, thing.tile(), item))
                ? count
                : 0;
    }

    /** How many of that item there are for a hero who brings this too; {@link State#UNLIMITED} if it never runs out. */
    public int supply(Item item, Position where, List<Item> optional) {
        long count = 0;
        for (Thing thing : helping(Condition.has(item), where)) {
            boolean endless = thing.availability() == Availability.REFILLS || Shops.sells(world, thing);
            count += endless ? State.UNLIMITED : count(thing, item, where);
        }
        if (ScopedItem.at(temple, where, item).dungeon().isEmpty()) {
            for (List<Item> brought : List.of(temple.mechanics().brings(), optional)) {
                count += new Loot(brought, 0, Optional.empty()).count(item);
            }
        }
        return (int) Math.min(count, State.UNLIMITED);
    }

    /** The ways that enter a thing or ride it. */
    public List<Passage> waysInto(Thing thing) {
        return entering.getOrDefault(thing.id(), List.of());
    }

    /** Where the hero uses a thing, or stands once an automatic one has acted. */
    public List<Position> rooms(Thing thing) {
        return rooms(thing, thing.automatic() ? waysInto(thing) : List.of(), false);
    }

    /** From where the hero uses a thing or steps into it. */
    public List<Position> approaches(Thing thing) {
        return rooms(thing, waysInto(thing), true);
    }

    private List<Position> rooms(Thing thing, List<Passage> ways, boolean before) {
        List<Position> rooms = new ArrayList<>(thing.automatic() && !ways.isEmpty() ? List.of() : thing.rooms());
        for (Passage way : ways) {
            rooms.add(before ? way.from() : way.to());
        }
        if (landedOn.containsKey(thing.id())) {
            rooms.add(landedOn.get(thing.id()));
        }
        return rooms;
    }
}
