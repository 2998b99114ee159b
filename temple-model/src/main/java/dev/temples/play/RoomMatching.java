package dev.temples.play;

import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.play.RunDetails.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Says which room of a patched temple each room of the earlier one has become, where that is beyond doubt.
 *
 * <ol>
 *   <li>An identity that one room has before and one after is that room. These are the anchors.
 *   <li>A block of touching rooms that share an identity is the block of the same shape to which the anchors' moves
 *       lead, if they lead to exactly one, and no other block's do. A block may also have grown, if its old cells
 *       hold what they did and all of its floor's anchors have moved alike.
 *   <li>A room whose identity is new, but whose cell, type and loot are as they were, has been renamed.
 * </ol>
 */
final class RoomMatching {
    /** The rooms of one version of the temple. */
    private static final class Version {
        final Map<Position, Place> places = new LinkedHashMap<>();
        final Map<String, List<Position>> byIdentity = new HashMap<>();
        final Map<String, List<Position>> byFloor = new HashMap<>();
        /** For each cell, the rooms of its identity that touch it, directly or through one another. */
        final Map<Position, List<Position>> blocks = new HashMap<>();

        Version(List<Place> all) {
            for (Place place : all) {
                SaveKeys.cell(place.cell()).ifPresent(cell -> {
                    places.put(cell, place);
                    byIdentity
                            .computeIfAbsent(place.identity(), unused -> new ArrayList<>())
                            .add(cell);
                    byFloor.computeIfAbsent(cell.floor(), unused -> new ArrayList<>())
                            .add(cell);
                });
            }
            places.keySet().forEach(this::growBlock);
        }

        private void growBlock(Position first) {
            List<Position> block = new ArrayList<>(List.of(first));
            if (blocks.putIfAbsent(first, block) != null) {
                return;
            }
            for (int i = 0; i < block.size(); i++) {
                for (Direction direction : Direction.values()) {
                    Position next = block.get(i).step(direction);
                    if (has(next, place(first).identity()) && blocks.putIfAbsent(next, block) == null) {
                        block.add(next);
                    }
                }
            }
        }

        Place place(Position cell) {
            return Objects.requireNonNull(places.get(cell));
        }

        boolean has(Position cell, String identity) {
            return places.containsKey(cell) && place(cell).identity().equals(identity);
        }

        List<Position> named(String identity) {
            return byIdentity.getOrDefault(identity, List.of());
        }

        List<Position> block(Position cell) {
            return blocks.getOrDefault(cell, List.of());
        }
    }

    private final Version before;
    private final Version after;
    private final Map<Position, Shift> anchors = new HashMap<>();
    private final Map<String, Set<Shift>> floorShifts = new HashMap<>();
    private final Map<Position, Position> successors = new HashMap<>();
    private final Map<Position, Position> predecessors = new HashMap<>();

    RoomMatching(List<Place> earlier, List<Place> patched) {
        before = new Version(earlier);
        after = new Version(patched);
        matchAnchors();
        before.byFloor.keySet().forEach(floor -> floorShifts.computeIfAbsent(floor, this::shiftsOfWholeFloor));
        matchBlocks();
        matchRenamed();
    }

    /** Where the room that stood in this cell is now. */
    Optional<Position> successor(Position earlier) {
        return Optional.ofNullable(successors.get(earlier));
    }

    /** What the room in this cell was before the patch; empty if it is new, or that is in doubt. */
    Optional<Place> predecessor(Position patched) {
        return Optional.ofNullable(predecessors.get(patched)).map(before::place);
    }

    /** What stood in this cell. */
    Optional<Place> earlier(Position cell) {
        return Optional.ofNullable(before.places.get(cell));
    }

    /** The cells of the rooms that have this identity now. */
    List<Position> named(String identity) {
        return after.named(identity);
    }

    /** Whether a room that has no successor might yet be one of the unmatched rooms that hold loot. */
    boolean mayStillHoldLoot(Position earlier) {
        Place lost = before.place(earlier);
        for (Map.Entry<Position, Place> room : after.places.entrySet()) {
            Place found = room.getValue();
            if (!found.holds().isEmpty()
                    && !predecessors.containsKey(room.getKey())
                    && (found.identity().equals(lost.identity())
                            || found.holds().equals(lost.holds())
                            || shifts(earlier).contains(Shift.between(earlier, room.getKey())))) {
                return true;
            }
        }
        return false;
    }

    /** The name that each floor has now, if all of its anchors went to one floor. */
    Map<String, String> floors() {
        Map<String, String> floors = new TreeMap<>();
        floorShifts.forEach((floor, shifts) -> {
            if (shifts.stream().map(Shift::floor).distinct().count() == 1) {
                floors.put(floor, shifts.iterator().next().floor());
            }
        });
        return floors;
    }

    private void matchAnchors() {
        before.byIdentity.forEach((identity, cells) -> {
            if (cells.size() == 1 && after.named(identity).size() == 1) {
                Position from = cells.get(0);
                Shift shift = Shift.between(from, after.named(identity).get(0));
                anchors.put(from, shift);
                floorShifts
                        .computeIfAbsent(from.floor(), unused -> new HashSet<>())
                        .add(shift);
                match(from, shift.of(from));
            }
        });
    }

    /** For a floor with no anchor: the ways in which all of it fits its own name or, if that is gone, a new one. */
    private Set<Shift> shiftsOfWholeFloor(String floor) {
        List<Position> cells = Objects.requireNonNull(before.byFloor.get(floor));
        Set<Shift> shifts = new HashSet<>();
        after.byFloor.forEach((name, now) -> {
            if (after.byFloor.containsKey(floor) ? name.equals(floor) : !before.byFloor.containsKey(name)) {
                shifts.add(new Shift(name, 0, 0));
                shifts.add(Shift.between(cells.get(0), now.get(0)));
            }
        });
        shifts.removeIf(shift -> !fits(cells, shift));
        return shifts;
    }

    private boolean fits(List<Position> cells, Shift shift) {
        return cells.stream()
                .allMatch(cell -> after.has(shift.of(cell), before.place(cell).identity()));
    }

    private void matchBlocks() {
        Map<Position, List<Position>> claims = new HashMap<>();
        for (Position first : before.places.keySet()) {
            List<Position> block = before.block(first);
            if (!anchors.containsKey(first) && block.get(0).equals(first)) {
                Shift shift = onlyShift(block);
                for (int i = 0; shift != null && i < block.size(); i++) {
                    claims.computeIfAbsent(shift.of(block.get(i)), unused -> new ArrayList<>())
                            .add(block.get(i));
                }
            }
        }
        matchUncontested(claims);
    }

    /** The anchors that touch a block know best where it went. Failing those, any anchor of its floor may. */
    private @Nullable Shift onlyShift(List<Position> block) {
        Set<Shift> shifts = new HashSet<>();
        for (Position cell : block) {
            for (Direction direction : Direction.values()) {
                Optional.ofNullable(anchors.get(cell.step(direction))).ifPresent(shifts::add);
            }
        }
        shifts.removeIf(shift -> !leadsToSameBlock(block, shift));
        if (shifts.isEmpty()) {
            shifts.addAll(shifts(block.get(0)));
            shifts.removeIf(shift -> !leadsToSameBlock(block, shift));
        }
        if (shifts.isEmpty() && shifts(block.get(0)).size() == 1) {
            shifts.addAll(shifts(block.get(0)));
            shifts.removeIf(shift -> !fits(block, shift) || !holdsTheSame(block, shift));
        }
        return shifts.size() == 1 ? shifts.iterator().next() : null;
    }

    /** Then, even if the new cell went in before the old ones, as much stays taken as was. */
    private boolean holdsTheSame(List<Position> block, Shift shift) {
        return block.stream()
                .allMatch(cell -> before.place(cell)
                        .holds()
                        .equals(after.place(shift.of(cell)).holds()));
    }

    private boolean leadsToSameBlock(List<Position> block, Shift shift) {
        return after.block(shift.of(block.get(0))).size() == block.size() && fits(block, shift);
    }

    private void matchRenamed() {
        Map<Position, List<Position>> claims = new HashMap<>();
        before.places.forEach((cell, old) -> {
            if (!successors.containsKey(cell) && shifts(cell).size() == 1) {
                Position now = shifts(cell).iterator().next().of(cell);
                Place found = after.places.get(now);
                if (found != null
                        && before.named(found.identity()).isEmpty()
                        && found.type().equals(old.type())
                        && found.holds().equals(old.holds())) {
                    claims.computeIfAbsent(now, unused -> new ArrayList<>()).add(cell);
                }
            }
        });
        matchUncontested(claims);
    }

    private void matchUncontested(Map<Position, List<Position>> claims) {
        claims.forEach((now, claimants) -> {
            if (claimants.size() == 1) {
                match(claimants.get(0), now);
            }
        });
    }

    private Set<Shift> shifts(Position earlier) {
        return floorShifts.getOrDefault(earlier.floor(), Set.of());
    }

    private void match(Position earlier, Position now) {
        successors.put(earlier, now);
        predecessors.put(now, earlier);
    }
}
