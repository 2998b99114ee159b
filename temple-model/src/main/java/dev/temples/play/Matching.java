package dev.temples.play;

import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.play.Landmarks.FloorPlan;
import dev.temples.play.Landmarks.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Says what each landmark of a temple has surely become after a patch. The first pairs tell how each floor has moved. A
 * room's id is sure. A map's is not, since Tiled gives the same ids again in a map that is drawn anew.
 */
final class Matching {
    private record Shift(String floor, int rows, int cols) {
        static Shift between(Position from, Position to) {
            return new Shift(to.floor(), to.row() - from.row(), to.col() - from.col());
        }

        Position apply(Position cell) {
            return new Position(floor, cell.row() + rows, cell.col() + cols);
        }
    }

    final Landmarks before;
    final Landmarks after;
    /** The name that each floor has now. */
    final Map<String, String> floors = new LinkedHashMap<>();

    final Pairs pairs;
    /** The floors whose landmarks may have moved, and what each has become. */
    private final Map<FloorPlan, FloorPlan> unsettled;

    private final Map<String, LevelMove> moves = new HashMap<>();
    /** The earlier levels whose ids now name other things. */
    private final Set<String> renumbered = new HashSet<>();

    Matching(Landmarks before, Landmarks after) {
        this.before = before;
        this.after = after;
        unsettled = FloorMatching.of(before, after);
        unsettled.forEach((old, now) -> floors.put(old.name, now.name));
        pairs = new Pairs(before.marks.values(), after.marks.values());
        if (before.areRooms()) {
            matchRooms();
        } else {
            matchThings();
        }
    }

    private void matchRooms() {
        Map<Mark, Mark> byId = pairs.byKey(Mark::id, Mark::id);
        byId.forEach(pairs::add);
        unsettled.keySet().removeIf(this::matchUnmoved);
        findMoves(byId);
        Set<Mark> seen = new HashSet<>();
        for (Mark first : new ArrayList<>(pairs.olds)) {
            if (seen.add(first)) {
                matchBlock(first, seen);
            }
        }
        byCell().forEach(pairs::add);
    }

    /** Matches the rooms of a floor, if each has a namesake in its cell. */
    private boolean matchUnmoved(FloorPlan floor) {
        String name = floors.getOrDefault(floor.name, "");
        Map<Mark, Mark> found = new HashMap<>();
        for (Mark old : floor.marks) {
            Optional<Mark> now =
                    after.roomAt(new Position(name, old.cell().row(), old.cell().col()));
            if (now.isEmpty() || !now.get().id().equals(old.id())) {
                return false;
            }
            found.put(old, now.get());
        }
        found.forEach(pairs::add);
        moves.put(floor.name, LevelMove.none(name));
        return true;
    }

    private void matchThings() {
        findMoves(byId());
        if (renumbered.addAll(findRenumbered())) {
            findMoves(byId());
        }
        byId().forEach(pairs::add);
        byCell().forEach(pairs::add);
        pairs.byKey(old -> key(idNow(old), key(cellNow(old), old.sort())), now -> now.id() + now.cell() + now.sort())
                .forEach(pairs::add);
        pairs.byKey(Mark::holds, Mark::holds).forEach(pairs::add);
        pairs.byKey(old -> key(idNow(old), old.sort()), now -> now.id() + now.sort())
                .forEach(pairs::add);
    }

    private Map<Mark, Mark> byId() {
        return pairs.byKey(old -> key(idNow(old), old.what()), now -> now.id() + now.what());
    }

    private Map<Mark, Mark> byCell() {
        return pairs.byKey(old -> key(cellNow(old), old.what()), now -> now.cell() + now.what());
    }

    private static String key(String needed, String rest) {
        return needed.isEmpty() ? "" : needed + rest;
    }

    private String cellNow(Mark old) {
        return moved(old.cell()).map(Position::toString).orElse("");
    }

    /** Much has no id of its own, so the landmarks of a kind that a floor still has as many of have a say too. */
    private void findMoves(Map<Mark, Mark> byId) {
        Map<Mark, Mark> votes = pairs.inOrder(
                old -> key(floors.getOrDefault(old.floor(), ""), old.what()),
                now -> now.floor() + now.what(),
                Integer.MAX_VALUE);
        votes.putAll(byId);
        Map<String, Map<Mark, Mark>> byFloor = new HashMap<>();
        votes.forEach((old, now) -> {
            if (now.floor().equals(floors.get(old.floor()))) {
                byFloor.computeIfAbsent(old.floor(), none -> new LinkedHashMap<>())
                        .put(old, now);
            }
        });
        unsettled.forEach((old, now) ->
                moves.put(old.name, LevelMove.of(old, now, byFloor.getOrDefault(old.name, Map.of()))));
    }

    /**
     * It is a sign of new numbers that a thing has stayed and bears another's id, or that its id names another sort of
     * thing. A level with fewer signs than its ids say things have moved has rather had those dragged.
     */
    private Set<String> findRenumbered() {
        Map<String, Mark> byOldId = new HashMap<>();
        pairs.olds.forEach(old -> byOldId.put(idNow(old), old));
        Map<Mark, Mark> byCell = byCell();
        Set<Mark> stayed = new HashSet<>(byCell.values());
        Map<String, Integer> signs = new HashMap<>();
        for (Mark now : pairs.news) {
            Mark old = byOldId.get(now.id());
            if (old != null
                    && (stayed.contains(now)
                            ? !now.equals(byCell.get(old))
                            : !now.sort().equals(old.sort()))) {
                signs.merge(old.floor(), 1, Integer::sum);
            }
        }
        byId().forEach((old, now) -> {
            if (!now.equals(byCell.get(old))) {
                signs.computeIfPresent(old.floor(), (floor, count) -> count == 0 ? null : count - 1);
            }
        });
        return signs.keySet();
    }

    /** Where a position may be now, going by its floor alone, the likeliest first. */
    List<Position> candidates(Position cell) {
        return moves.getOrDefault(cell.floor(), gone -> List.of()).candidates(cell);
    }

    Optional<Position> moved(Position cell) {
        return candidates(cell).stream().findFirst();
    }

    /** An earlier id with the name that its level has now; empty text if that has gone, or the id says nothing. */
    String idNow(Mark old) {
        String floor = renumbered.contains(old.floor()) ? null : floors.get(old.floor());
        return old.idInLevel()
                .map(rest -> floor == null || rest.startsWith("@") ? "" : floor + rest)
                .orElse(old.id());
    }

    /**
     * A block is rooms of one id that touch. Of the moves of its floor and of its neighbours, it makes the one that fits
     * best, and then the commonest.
     */
    private void matchBlock(Mark first, Set<Mark> seen) {
        List<Mark> block = new ArrayList<>(List.of(first));
        List<Shift> shifts = new ArrayList<>();
        candidates(first.cell()).stream().distinct().forEach(now -> shifts.add(Shift.between(first.cell(), now)));
        for (int i = 0; i < block.size(); i++) {
            for (Direction side : Direction.values()) {
                before.roomAt(block.get(i).cell().step(side)).ifPresent(next -> {
                    pairs.successor(next).ifPresent(now -> shifts.add(Shift.between(next.cell(), now.cell())));
                    if (next.id().equals(first.id()) && seen.add(next)) {
                        block.add(next);
                    }
                });
            }
        }
        shifts.stream()
                .distinct()
                .max(Comparator.<Shift>comparingInt(shift -> fit(block, shift))
                        .thenComparingInt(shift -> Collections.frequency(shifts, shift)))
                .ifPresent(shift -> block.forEach(old -> namesake(old, shift).ifPresent(now -> pairs.add(old, now))));
    }

    private int fit(List<Mark> block, Shift shift) {
        return block.stream()
                .mapToInt(old -> namesake(old, shift)
                        .map(now -> now.holds().equals(old.holds()) ? 2 : 1)
                        .orElse(0))
                .sum();
    }

    private Optional<Mark> namesake(Mark old, Shift shift) {
        return after.roomAt(shift.apply(old.cell()))
                .filter(now -> now.id().equals(old.id()) && pairs.news.contains(now));
    }
}
