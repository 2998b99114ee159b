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
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds the positions, things and locks of a saved run in a patched temple. Where a thing that the hero took has no sure
 * successor, the new thing that is most like it counts as taken, so that no loot is lost or given twice.
 */
final class Successors {
    /** How far a door or an enemy may be placed anew and still be the same, in its own lengths. */
    private static final int NEAR = 3;

    private static final List<String> COUNTING = List.of(RoomType.BOSS.keyword(), RoomType.MASTER.keyword());

    /** What the things that the hero took have become, in order. */
    final Set<Thing> taken = new LinkedHashSet<>();
    /** The loot that the hero took, and that the temple no longer has. */
    final List<Place> gone = new ArrayList<>();

    private final Matching matching;
    private final World world;
    /** What the hero took, and what has no successor, with what offers something new. */
    private final Pairs heirs;

    /** Loot that one patch removed and another has put back is still taken. */
    Successors(World world, Matching matching, List<String> takenIds, List<Place> goneBefore) {
        this.world = world;
        this.matching = matching;
        List<Mark> lost = goneBefore.stream().map(Mark::of).collect(Collectors.toList());
        heirs = new Pairs(matching.pairs.olds, offered());
        heirs.olds.addAll(lost);
        for (String id : takenIds) {
            markOf(id)
                    .ifPresent(old -> sure(old).ifPresentOrElse(now -> heirs.add(old, now), () -> heirs.olds.add(old)));
        }
        heirs.addNearest(this::where, old -> hasId(old).and(isAlike(old)));
        heirs.addNearest(this::where, this::hasId);
        heirs.addNearest(this::where, this::isAlike);
        heirs.addNearest(this::where, this::takesPlace);
        for (String id : takenIds) {
            markOf(id).ifPresent(this::noteIfGone);
            thing(id).ifPresent(taken::add);
        }
        for (Mark old : lost) {
            noteIfGone(old);
            heirs.successor(old).flatMap(this::thingOf).ifPresent(taken::add);
        }
    }

    /** The things that are new, or that have become another sort or begun to hand something out. */
    private List<Mark> offered() {
        List<Mark> offered = new ArrayList<>(matching.pairs.news);
        for (Mark old : matching.before.marks.values()) {
            successor(old)
                    .filter(now -> !now.sort().equals(old.sort())
                            || now.holds().isEmpty() != old.holds().isEmpty())
                    .ifPresent(offered::add);
        }
        offered.removeIf(now -> thingOf(now).isEmpty());
        return offered;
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

    /** What a thing has become. One of a room, other than its loot, goes with the room. */
    Optional<Thing> thing(String id) {
        if (markOf(id).isPresent()) {
            return markOf(id)
                    .flatMap(old -> sure(old).or(() -> heirs.successor(old)))
                    .flatMap(this::thingOf);
        }
        int word = id.lastIndexOf(':');
        return matching.before
                .of(id)
                .flatMap(this::successor)
                .flatMap(now -> world.thing(now.cell() + id.substring(word)));
    }

    /** The landmark that stands for this very thing, as a room's does for its loot. */
    private Optional<Mark> markOf(String id) {
        return matching.before.marks.containsKey(id) || id.endsWith(":drop")
                ? matching.before.of(id)
                : Optional.empty();
    }

    private void noteIfGone(Mark old) {
        if (heirs.olds.contains(old) && old.sort().equals("loot")) {
            gone.add(new Place(where(old).toString(), matching.idNow(old), RunNotes.GONE, holds(old)));
        }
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

    private Predicate<Mark> hasId(Mark old) {
        String id = matching.idNow(old);
        return now -> now.id().equals(id);
    }

    /** Loot is known by what it holds, a door or an enemy by being near, and the rest by its level. */
    private Predicate<Mark> isAlike(Mark old) {
        String holds = holds(old);
        Predicate<Mark> holdsSame = now -> now.holds().equals(holds);
        List<Position> whereabouts = whereabouts(old);
        if (!holds.isEmpty() || matching.after.areRooms()) {
            return holdsSame;
        } else if (!List.of("loot", "door", "warp").contains(old.sort())) {
            return now -> now.floor().equals(whereabouts.get(0).floor());
        }
        return holdsSame.and(now -> whereabouts.stream().anyMatch(at -> isNear(now, at)));
    }

    private boolean isNear(Mark now, Position at) {
        return Landmarks.distance(now.cell(), at)
                <= (long) NEAR * thingOf(now).map(Geometry::extent).orElse(0);
    }

    /** Only what this very patch has removed leaves its place to another. */
    private Predicate<Mark> takesPlace(Mark old) {
        Optional<Position> place = matching.moved(old.cell()).filter(any -> matching.pairs.olds.contains(old));
        return now -> place.equals(Optional.of(now.cell()));
    }

    /** A lock that is not found again, or takes another item now, has gone, and the hero has its key back. */
    Optional<Lock> lock(String id, Optional<OpenLock> was) {
        Optional<Lock> lock = matching.before.areRooms()
                ? was.flatMap(it -> lockBetween(it, this::room).or(() -> lockBetween(it, this::cell)))
                : thing(id).flatMap(world::lockOf);
        return lock.filter(
                it -> was.isEmpty() || SaveCodec.cost(it).equals(was.get().cost()));
    }

    /**
     * Rooms that have moved may meet by other sides, but a lock towards a new room is known only by its side. Two rooms
     * may have a lock each way, as teleports do, and then it is the one that leads the same way.
     */
    private Optional<Lock> lockBetween(OpenLock lock, Function<String, Optional<Position>> now) {
        List<Optional<Position>> ends = List.of(now.apply(lock.from()), now.apply(lock.to()));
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

    /** A lock may stay while the rooms beside it change parts, as when a shop moves. */
    private Optional<Position> cell(String cell) {
        return matching.moved(Landmarks.position(cell))
                .flatMap(matching.after::roomAt)
                .map(Mark::cell);
    }
}
