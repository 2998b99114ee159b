package dev.temples.audit;

import dev.temples.explain.Labels;
import dev.temples.explain.Sources;
import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.World;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** No door that bars the way can be walked round. Doors that touch are one gate, since a wide one is often drawn as several. */
final class PointlessLockRule {
    private final World world;
    private final Findings found;

    /** For each place, its zone: the places between which the hero walks with nothing in the way and nothing set off. */
    private final int[] zones;

    private PointlessLockRule(Findings found) {
        this.found = found;
        world = World.of(found.temple);
        zones = Graphs.components(world.successors(this::joinsZone));
    }

    static void check(Findings found) {
        for (Thing thing : World.of(found.temple).things()) {
            if (Labels.isBarredDoor(thing)) {
                PointlessLockRule rule = new PointlessLockRule(found);
                rule.checkLocks();
                if (!Labels.hasRooms(found.temple)) {
                    rule.checkGates();
                }
                return;
            }
        }
    }

    /** Checks the doors that lie between two rooms. */
    private void checkLocks() {
        for (Lock lock : found.temple.locks()) {
            boolean isDoor = lock.thing().isEmpty() && !lock.isCrackedWall() && !lock.isShortcut();
            if (isDoor && zones[world.number(lock.near())] == zones[world.number(lock.far())]) {
                add(List.of(world.thingOf(lock))).at(lock.near()).at(lock.far());
            }
        }
    }

    private Findings.Entry add(List<Thing> doors) {
        return found.add(
                Rule.POINTLESS_LOCK,
                Labels.things(found.temple, doors) + (doors.size() == 1 ? " bars" : " bar")
                        + " nothing, since the hero can walk round: close the way round, or take the bar away");
    }

    /** A door between rooms counts only if it is plain both ways. */
    private boolean joinsZone(Passage way) {
        if (way.kind() == Passage.Kind.STEP) {
            return isPlain(way);
        }
        for (Passage back : found.temple.exits(way.to())) {
            if (back.to().equals(way.from()) && isPlain(back)) {
                return isPlain(way);
            }
        }
        return false;
    }

    private static boolean isWalk(Passage way) {
        return way.kind() == Passage.Kind.DOOR
                || (way.kind() == Passage.Kind.STEP && way.warp().isEmpty());
    }

    /** A lock can be worth its key if the way round sets a switch, moves the checkpoint, leaves a dungeon or ends the run. */
    private boolean isPlain(Passage way) {
        Temple temple = found.temple;
        if (!isWalk(way) || !way.isFree()) {
            return false;
        }
        for (Thing thing : world.acting(way)) {
            if (!thing.sets().isEmpty() || !(thing.isLoot() || thing.kind() == Thing.Kind.SWITCH)) {
                return false;
            }
        }
        return temple.room(way.to()).type() != RoomType.GOAL
                && temple.dungeonAt(way.from()).equals(temple.dungeonAt(way.to()));
    }

    /** Checks the doors that are places of their own. */
    private void checkGates() {
        Map<Integer, Set<Thing>> doors = new LinkedHashMap<>();
        BitSet guarded = new BitSet();
        for (Thing thing : found.temple.things()) {
            for (Passage way : Sources.of(found.temple).waysInto(thing)) {
                int under = world.number(way.to());
                if (Labels.isBarredDoor(thing) && isWalk(way) && GridRules.isUnder(found.temple, way, thing)) {
                    doors.computeIfAbsent(under, absent -> new LinkedHashSet<>())
                            .add(thing);
                } else if (thing.kind() != Thing.Kind.DOOR) {
                    guarded.set(world.number(GridRules.steppedInto(found.temple, way)));
                }
            }
            for (Position room : thing.kind() == Thing.Kind.DOOR ? List.<Position>of() : thing.rooms()) {
                guarded.set(world.number(room));
            }
        }
        int[][] walks = world.successors(PointlessLockRule::isWalk);
        int[][] back = Graphs.reversed(walks);
        BreadthFirst search = new BreadthFirst(walks.length);
        for (int first : doors.keySet()) {
            Set<Thing> gate = new LinkedHashSet<>();
            Set<Position> inside = new HashSet<>();
            Set<Integer> beside = new HashSet<>();
            Set<Integer> besideZones = new HashSet<>();
            boolean guards = false;
            for (search.start(first); search.hasNext(); ) {
                int place = search.next();
                gate.addAll(Objects.requireNonNull(doors.get(place)));
                inside.add(world.places().get(place).position());
                guards |= guarded.get(place);
                for (int[] neighbours : List.of(walks[place], back[place])) {
                    for (int next : neighbours) {
                        if (doors.containsKey(next)) {
                            search.reach(next);
                        } else {
                            beside.add(next);
                            besideZones.add(zones[next]);
                        }
                    }
                }
            }
            if (!guards
                    && besideZones.size() == 1
                    && (beside.size() > 1 || GridRules.sidesWithFloor(found.temple, inside) > 1)) {
                add(List.copyOf(gate)).on(List.copyOf(gate));
            }
        }
    }
}
