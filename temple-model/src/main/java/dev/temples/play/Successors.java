package dev.temples.play;

import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Thing;
import dev.temples.play.Landmarks.Mark;
import dev.temples.play.RunDetails.OpenLock;
import dev.temples.play.RunDetails.Place;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds the positions, things and locks of a saved run in a patched temple. Where a thing that the hero took has no sure
 * successor, the new thing that is most like it counts as taken, so that no loot is lost or given twice.
 */
final class Successors {
    /** How far a door or an enemy may be placed anew and still be the same, in its own lengths. */
    private static final int NEAR = 3;

    /** The loot that the hero took, and that the temple no longer has. */
    final List<Place> gone = new ArrayList<>();

    private final Matching matching;
    private final World world;
    /** The landmarks that offer something new, and that no taken thing has claimed. */
    private final Set<Mark> unclaimed = new LinkedHashSet<>();

    Successors(World world, Matching matching) {
        this.world = world;
        this.matching = matching;
        for (Mark now : matching.after.marks.values()) {
            boolean isOld = matching.predecessor(now)
                    .filter(old -> old.sort().equals(now.sort())
                            && old.holds().isEmpty() == now.holds().isEmpty())
                    .isPresent();
            if (!isOld && thingOf(now).isPresent()) {
                unclaimed.add(now);
            }
        }
    }

    /**
     * A room that is not found again is any new one in its cell. One that has become the boss's or the Master Room is
     * still to be entered, as that counts towards the win.
     */
    Optional<Position> position(String key) {
        if (!matching.before.areRooms()) {
            return matching.moved(Landmarks.position(key));
        }
        List<String> counting = List.of(RoomType.BOSS.keyword(), RoomType.MASTER.keyword());
        return matching.before
                .of(key)
                .flatMap(old -> matching.successor(old)
                        .or(() -> matching.moved(old.cell())
                                .flatMap(matching.after::roomAt)
                                .filter(now -> matching.predecessor(now).isEmpty()))
                        .filter(now ->
                                !counting.contains(now.type()) || now.type().equals(old.type()))
                        .map(Mark::cell));
    }

    /** What these things have become, in order. Loot that one patch removed and another has put back is still taken. */
    Set<Thing> things(List<String> ids, List<Place> goneBefore) {
        ids.forEach(id -> matching.before.of(id).flatMap(this::sure).ifPresent(unclaimed::remove));
        Set<Thing> things = new LinkedHashSet<>();
        ids.forEach(id -> matching.before.of(id).flatMap(old -> thing(id, old)).ifPresent(things::add));
        for (Place place : goneBefore) {
            claim(new Mark(Landmarks.position(place.cell()), place.identity(), "loot", place.holds()), false)
                    .ifPresent(things::add);
        }
        return things;
    }

    private Optional<Thing> thing(String id, Mark old) {
        String word =
                matching.before.areRooms() ? id.substring(old.cell().toString().length()) : "";
        if (!word.isEmpty() && !word.equals(":drop")) {
            return matching.successor(old).flatMap(now -> world.thing(now.cell() + word));
        }
        Optional<Mark> now = matching.successor(old);
        if (sure(old).isPresent()) {
            return now.flatMap(this::thingOf);
        }
        // What was moved out of a chest that still stands is to be found again.
        return claim(
                now.map(it -> new Mark(old.cell(), old.id(), old.sort(), "")).orElse(old), now.isEmpty());
    }

    private Optional<Mark> sure(Mark old) {
        return matching.successor(old)
                .filter(now -> now.sort().equals(old.sort()) && thingOf(now).isPresent());
    }

    private Optional<Thing> thingOf(Mark now) {
        return matching.after.areRooms() ? world.lootOf(world.temple().room(now.cell())) : world.thing(now.id());
    }

    /** The nearest with its id, else with its loot, else where it stood. Loot that finds none is noted as gone. */
    private Optional<Thing> claim(Mark old, boolean byPosition) {
        Position at = matching.moved(old.cell()).orElse(old.cell());
        String id = matching.idNow(old);
        boolean isLoot = old.sort().equals("loot");
        Optional<Mark> heir = nearest(old, at, now -> now.id().equals(id))
                .or(() -> nearest(
                        old,
                        at,
                        now -> isLoot
                                ? now.holds().equals(old.holds())
                                        && (!old.holds().isEmpty() || isNear(now, at))
                                : matching.after.areRooms()
                                        || now.cell().floor().equals(at.floor())))
                .or(() -> nearest(
                        old, at, now -> byPosition && matching.moved(old.cell()).equals(Optional.of(now.cell()))));
        heir.ifPresent(unclaimed::remove);
        if (heir.isEmpty() && isLoot) {
            gone.add(new Place(at.toString(), id, RunNotes.GONE, old.holds()));
        }
        return heir.flatMap(this::thingOf);
    }

    private Optional<Mark> nearest(Mark old, Position at, Predicate<Mark> alike) {
        return unclaimed.stream()
                .filter(now -> now.sort().equals(old.sort()) && alike.test(now))
                .min(Comparator.comparing((Mark now) -> !now.cell().floor().equals(at.floor()))
                        .thenComparingLong(now -> Landmarks.distance(now.cell(), at)));
    }

    private boolean isNear(Mark now, Position at) {
        return !matching.after.areRooms()
                && now.cell().floor().equals(at.floor())
                && thingOf(now)
                        .filter(thing -> Landmarks.distance(now.cell(), at) <= (long) NEAR * Geometry.extent(thing))
                        .isPresent();
    }

    /** A lock that is not found again, or takes another item now, has gone, and the hero has its key back. */
    Optional<Lock> lock(String id, Optional<OpenLock> was) {
        Optional<Lock> lock = matching.before.areRooms()
                ? was.flatMap(this::lockBetweenRooms)
                : matching.before
                        .of(id)
                        .flatMap(old -> sure(old).or(() -> placedAnew(old)))
                        .flatMap(this::thingOf)
                        .flatMap(world::lockOf);
        return lock.filter(
                it -> was.isEmpty() || SaveCodec.cost(it).equals(was.get().cost()));
    }

    private Optional<Mark> placedAnew(Mark door) {
        Optional<Mark> heir = matching.moved(door.cell()).flatMap(at -> nearest(door, at, now -> isNear(now, at)));
        heir.ifPresent(unclaimed::remove);
        return heir;
    }

    /**
     * Rooms that have moved may meet by other sides, but a lock towards a new room is known only by its side. Two rooms
     * may have a lock each way, as teleports do, and then it is the one that leads the same way.
     */
    private Optional<Lock> lockBetweenRooms(OpenLock lock) {
        List<Optional<Position>> ends = List.of(room(lock.from()), room(lock.to()));
        List<Passage> sameSide = new ArrayList<>();
        List<Passage> otherSide = new ArrayList<>();
        for (int end = 0; end < 2; end++) {
            for (Passage way : ends.get(end).map(world.temple()::exits).orElse(List.of())) {
                boolean joins = ends.get(1 - end).equals(Optional.of(way.to()));
                String side = end == 1 && way.direction().isPresent()
                        ? way.direction().get().opposite().keyword()
                        : SaveCodec.side(way);
                if (way.lock().map(SaveCodec::cost).equals(Optional.of(lock.cost()))) {
                    if (side.equals(lock.way())
                            && (joins
                                    || matching.after
                                            .roomAt(way.to())
                                            .flatMap(matching::predecessor)
                                            .isEmpty())) {
                        sameSide.add(way);
                    } else if (joins) {
                        otherSide.add(way);
                    }
                }
            }
        }
        return (sameSide.isEmpty() ? otherSide : sameSide).stream().findFirst().flatMap(Passage::lock);
    }

    private Optional<Position> room(String cell) {
        return matching.before.of(cell).flatMap(matching::successor).map(Mark::cell);
    }
}
