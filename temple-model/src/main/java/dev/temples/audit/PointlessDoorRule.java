package dev.temples.audit;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.model.Area;
import dev.temples.model.Direction;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.Tiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * {@code pointless-lock} on a map: no barred door can be walked round. Doors that touch are one gate, since a wide or
 * thick door is often drawn as several.
 */
final class PointlessDoorRule {
    private final RoomGraph graph;
    private final Temple temple;
    /** The barred doors that cover each room. */
    private final Map<Integer, List<Thing>> doors = new LinkedHashMap<>();
    /** The rooms in which there is something to do, so that a door over one guards it. */
    private final BitSet used = new BitSet();

    private PointlessDoorRule(RoomGraph graph) {
        this.graph = graph;
        temple = graph.temple;
    }

    static void check(RoomGraph graph, List<Finding> findings) {
        PointlessDoorRule rule = new PointlessDoorRule(graph);
        for (Thing thing : graph.temple.things()) {
            rule.note(thing);
        }
        if (!rule.doors.isEmpty()) {
            rule.checkGates(findings);
        }
    }

    private void note(Thing thing) {
        boolean isDoor = thing.kind() == Thing.Kind.DOOR;
        if (isDoor && !Labels.isBarred(thing)) {
            return;
        }
        for (Position room : isDoor ? List.<Position>of() : thing.rooms()) {
            used.set(graph.number(room));
        }
        Tiles tiles = thing.covers();
        Set<Integer> covered = new LinkedHashSet<>();
        for (int row = 0; row < tiles.rows() && (isDoor || thing.automatic()); row++) {
            for (int col = 0; col < tiles.cols(); col++) {
                covered.add(roomAt(thing, tiles.row() + row, tiles.col() + col));
            }
        }
        covered.remove(-1);
        for (int room : covered) {
            if (isDoor) {
                doors.putIfAbsent(room, new ArrayList<>());
                Objects.requireNonNull(doors.get(room)).add(thing);
            } else {
                used.set(room);
            }
        }
    }

    private int roomAt(Thing thing, int row, int col) {
        Optional<Area> area = temple.areaAt(new Position(thing.tile().floor(), row, col));
        return area.isPresent() ? graph.number(area.get().room()) : -1;
    }

    private void checkGates(List<Finding> findings) {
        int[][] steps = steps(false);
        int[][] back = Graphs.reversed(steps);
        int[] zones = Graphs.components(steps(true));
        BreadthFirst search = new BreadthFirst(steps.length);
        for (int first : doors.keySet()) {
            Set<Thing> gate = new LinkedHashSet<>();
            Set<Integer> beside = new HashSet<>();
            Set<Integer> zonesBeside = new HashSet<>();
            boolean guards = false;
            search.start(first);
            while (search.hasNext()) {
                int room = search.next();
                gate.addAll(Objects.requireNonNull(doors.get(room)));
                guards |= used.get(room);
                for (int[] neighbours : List.of(steps[room], back[room])) {
                    for (int next : neighbours) {
                        if (doors.containsKey(next)) {
                            search.reach(next);
                        } else {
                            beside.add(next);
                            zonesBeside.add(zones[next]);
                        }
                    }
                }
            }
            if (!guards && zonesBeside.size() == 1 && (beside.size() > 1 || sidesWithFloor(gate) > 1)) {
                List<Thing> things = List.copyOf(gate);
                String message = Labels.things(temple, things) + (things.size() == 1 ? " bars" : " bar")
                        + " nothing, since the hero can walk round: close the way round, or take the bar away";
                findings.add(Finding.onThings(Rule.POINTLESS_LOCK, message, temple, things));
            }
        }
    }

    /** For each room, where a step leads; or with {@code plainOnly}, a step that nothing bars and that sets no switch. */
    private int[][] steps(boolean plainOnly) {
        int[][] steps = new int[graph.successors.length][];
        for (int room = 0; room < steps.length; room++) {
            List<Passage> exits = temple.exits(temple.rooms().get(room).position());
            int[] nexts = new int[exits.size()];
            int count = 0;
            for (int i = 0; i < nexts.length; i++) {
                if (exits.get(i).kind() == Passage.Kind.STEP
                        && (!plainOnly || isPlain(exits.get(i)))
                        && exits.get(i).warp().isEmpty()) {
                    nexts[count++] = graph.successors[room][i];
                }
            }
            steps[room] = Arrays.copyOf(nexts, count);
        }
        return steps;
    }

    private static boolean isPlain(Passage step) {
        for (Thing thing : step.things()) {
            if (!thing.sets().isEmpty()) {
                return false;
            }
        }
        return step.isFree();
    }

    /** A door with floor on one side only leads off the map, and is not walked round. */
    private int sidesWithFloor(Set<Thing> gate) {
        Set<Direction> sides = EnumSet.noneOf(Direction.class);
        for (Thing door : gate) {
            Tiles tiles = door.covers();
            for (int row = tiles.row(); row < tiles.row() + tiles.rows(); row++) {
                for (int col = tiles.col(); col < tiles.col() + tiles.cols(); col++) {
                    for (Direction side : Direction.values()) {
                        int room = roomAt(door, row + side.rowStep(), col + side.colStep());
                        if (room >= 0 && !doors.containsKey(room) && roomAt(door, row, col) >= 0) {
                            sides.add(side);
                        }
                    }
                }
            }
        }
        return sides.size();
    }
}
