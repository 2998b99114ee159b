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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the positions, things and locks of a saved run in a patched temple. Where a thing that the hero took has no sure
 * successor, the new thing that is most like it counts as taken, so that no loot is lost or given twice.
 */
final class Successors {
    /** How far a door or an enemy may be placed anew and still be the same, in its own lengths. */
    private static final int NEAR = 3;

    private static final List<String> COUNTING = List.of(RoomType.BOSS.keyword(), RoomType.MASTER.keyword());

    /** The loot that the hero took, and that the temple no longer has. */
    final List<Place> gone = new ArrayList<>();

    private final Matching matching;
    private final World world;
    /** Of the landmarks that have no sure successor, with those that offer something new. */
    private final Pairs heirs;
    /** What the things that the hero took have become, in order. */
    final Set<Thing> taken = new LinkedHashSet<>();

    /** Loot that one patch removed and another has put back is still taken. */
    Successors(World world, Matching matching, List<String> takenIds, List<Place> goneBefore) {
        this.world = world;
        this.matching = matching;
        heirs = new Pairs(matching.pairs.olds, matching.pairs.news);
        for (Mark old : matching.before.marks.values()) {
            successor(old)
                    .filter(now -> !now.sort().equals(old.sort())
                            || now.holds().isEmpty() != old.holds().isEmpty())
                    .ifPresent(heirs.news::add);
        }
        heirs.news.removeIf(now -> thingOf(now).isEmpty());
        List<Mark> lost = goneBefore.stream().map(Mark::of).collect(Collectors.toList());
        heirs.olds.addAll(lost);
        for (String id : takenIds) {
            matching.before
                    .of(id)
                    .filter(old -> word(id, old).isEmpty())
                    .ifPresent(old -> sure(old).ifPresentOrElse(now -> heirs.add(old, now), () -> heirs.olds.add(old)));
        }
        heirs.addNearest(this::where, (old, now) -> now.id().equals(matching.idNow(old)));
        heirs.addNearest(this::where, this::isAlike);
        heirs.addNearest(
                this::where,
                (old, now) -> matching.pairs.olds.contains(old)
                        && matching.moved(old.cell()).equals(Optional.of(now.cell())));
        takenIds.forEach(id -> matching.before
                .of(id)
                .flatMap(old -> word(id, old).isEmpty() ? heir(old) : thing(id))
                .ifPresent(taken::add));
        lost.forEach(old -> heir(old).ifPresent(taken::add));
    }

    /**
     * Where a hero or a place may be now, the likeliest first. A room that is not found again is any new one in its cell.
     * One that has become the boss's or the Master Room is still to be entered, as that counts towards the win.
     */
    List<Position> positions(String key) {
        if (!matching.before.areRooms()) {
            return matching.candidates(Landmarks.position(key));
        }
        return matching.before
                .of(key)
                .flatMap(old -> successor(old)
                        .or(() -> matching.moved(old.cell())
                                .flatMap(matching.after::roomAt)
                                .filter(matching.pairs.news::contains))
                        .filter(now ->
                                !COUNTING.contains(now.type()) || now.type().equals(old.type())))
                .map(now -> List.of(now.cell()))
                .orElse(List.of());
    }

    /** What a thing that is no loot has become. */
    Optional<Thing> thing(String id) {
        return matching.before
                .of(id)
                .flatMap(old -> word(id, old).isEmpty()
                        ? sure(old).or(() -> heirs.successor(old)).flatMap(this::thingOf)
                        : successor(old).flatMap(now -> world.thing(now.cell() + word(id, old))));
    }

    /** What ends the id of a room's thing, unless that is its loot. */
    private String word(String id, Mark old) {
        return matching.before.areRooms() && !id.endsWith(":drop")
                ? id.substring(old.cell().toString().length())
                : "";
    }

    /** Loot that has none is noted as gone. */
    private Optional<Thing> heir(Mark old) {
        if (heirs.olds.contains(old) && old.sort().equals("loot")) {
            gone.add(new Place(where(old).toString(), matching.idNow(old), RunNotes.GONE, holds(old)));
        }
        return heirs.successor(old).flatMap(this::thingOf);
    }

    private Optional<Mark> successor(Mark old) {
        return matching.pairs.successor(old);
    }

    private Optional<Mark> sure(Mark old) {
        return successor(old)
                .filter(now -> now.sort().equals(old.sort()) && thingOf(now).isPresent());
    }

    private Optional<Thing> thingOf(Mark now) {
        return matching.after.areRooms() ? world.lootOf(world.temple().room(now.cell())) : world.thing(now.id());
    }

    private Position where(Mark old) {
        return whereabouts(old).get(0);
    }

    /** What stood on a floor that has gone is where it was, unless another floor has taken the name. */
    private List<Position> whereabouts(Mark old) {
        List<Position> found = matching.candidates(old.cell());
        String floor = matching.floors.containsValue(old.floor()) ? "" : old.floor();
        return found.isEmpty()
                ? List.of(new Position(floor, old.cell().row(), old.cell().col()))
                : found;
    }

    /** What was moved out of a chest that still stands is to be found again. */
    private String holds(Mark old) {
        return successor(old).isPresent() ? "" : old.holds();
    }

    /** Loot is known by what it holds, a door or an enemy by being near, and the rest by its level. */
    private boolean isAlike(Mark old, Mark now) {
        if (!now.holds().equals(holds(old)) || !now.holds().isEmpty()) {
            return now.holds().equals(holds(old));
        } else if (matching.after.areRooms()) {
            return !now.sort().equals("loot");
        } else if (!List.of("loot", "door", "warp").contains(now.sort())) {
            return now.floor().equals(where(old).floor());
        }
        long reach = (long) NEAR * thingOf(now).map(Geometry::extent).orElse(0);
        return whereabouts(old).stream().anyMatch(at -> Landmarks.distance(now.cell(), at) <= reach);
    }

    /** A lock that is not found again, or takes another item now, has gone, and the hero has its key back. */
    Optional<Lock> lock(String id, Optional<OpenLock> was) {
        Optional<Lock> lock = matching.before.areRooms()
                ? was.flatMap(this::lockBetweenRooms)
                : thing(id).flatMap(world::lockOf);
        return lock.filter(
                it -> was.isEmpty() || SaveCodec.cost(it).equals(was.get().cost()));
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
                    boolean isNew = matching.after
                            .roomAt(way.to())
                            .filter(matching.pairs.news::contains)
                            .isPresent();
                    if (side.equals(lock.way()) && (joins || isNew)) {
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
        return matching.before.of(cell).flatMap(this::successor).map(Mark::cell);
    }
}
