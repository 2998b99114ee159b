package dev.temples.play;

import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.play.Landmarks.Mark;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Says what each landmark of a temple has become after a patch. An id that one has before and one after is the same
 * one, and those tell how each floor has moved. Touching rooms that share an id then move as a block. What is left is
 * known by its position, type and loot.
 */
final class Matching {
    private record Shift(String floor, int rows, int cols) implements UnaryOperator<Position> {
        static Shift between(Position from, Position to) {
            return new Shift(to.floor(), to.row() - from.row(), to.col() - from.col());
        }

        @Override
        public Position apply(Position cell) {
            return new Position(floor, cell.row() + rows, cell.col() + cols);
        }
    }

    final Landmarks before;
    final Landmarks after;
    /** The name that each floor has now. */
    final Map<String, String> floors;

    private final Map<String, UnaryOperator<Position>> moves = new HashMap<>();
    private final Map<Mark, Mark> successors = new LinkedHashMap<>();
    private final Map<Mark, Mark> predecessors = new HashMap<>();

    Matching(Landmarks before, Landmarks after) {
        this.before = before;
        this.after = after;
        floors = FloorMatching.of(before, after);
        pair(old -> old.type().endsWith(Landmarks.DRAWN) ? "" : idNow(old), Mark::id);
        Map<String, List<Shift>> votes = new HashMap<>();
        successors.forEach((old, now) -> votes.computeIfAbsent(old.cell().floor(), none -> new ArrayList<>())
                .add(Shift.between(old.cell(), now.cell())));
        floors.forEach((old, now) -> addMove(old, now, votes.getOrDefault(old, new ArrayList<>())));
        Set<Mark> seen = new HashSet<>(successors.keySet());
        for (Mark first : before.marks.values()) {
            if (before.areRooms() && seen.add(first)) {
                matchBlock(first, seen);
            }
        }
        pair(
                old -> moved(old.cell())
                        .map(cell -> cell + old.type() + old.holds())
                        .orElse(""),
                now -> now.cell() + now.type() + now.holds());
    }

    Optional<Mark> successor(Mark old) {
        return Optional.ofNullable(successors.get(old));
    }

    Optional<Mark> predecessor(Mark now) {
        return Optional.ofNullable(predecessors.get(now));
    }

    /** Where a position is now, going by its floor alone. */
    Optional<Position> moved(Position cell) {
        return Optional.ofNullable(moves.get(cell.floor())).map(move -> move.apply(cell));
    }

    /** An earlier id with the name that its level has now; empty text if that has gone. */
    String idNow(Mark old) {
        String floor = floors.get(old.cell().floor());
        return old.idInLevel().map(rest -> floor == null ? "" : floor + rest).orElse(old.id());
    }

    /** Matches those that are still alone, where one on each side has the key. Empty text is no key. */
    private void pair(Function<Mark, String> oldKey, Function<Mark, String> newKey) {
        Map<String, List<Mark>> news = byKey(after, predecessors, newKey);
        byKey(before, successors, oldKey).forEach((key, olds) -> {
            List<Mark> found = news.getOrDefault(key, List.of());
            if (!key.isEmpty() && olds.size() == 1 && found.size() == 1) {
                match(olds.get(0), found.get(0));
            }
        });
    }

    private static Map<String, List<Mark>> byKey(
            Landmarks version, Map<Mark, Mark> matched, Function<Mark, String> key) {
        Map<String, List<Mark>> groups = new LinkedHashMap<>();
        for (Mark mark : version.marks.values()) {
            if (!matched.containsKey(mark)) {
                groups.computeIfAbsent(key.apply(mark), none -> new ArrayList<>(1))
                        .add(mark);
            }
        }
        return groups;
    }

    private void match(Mark old, Mark now) {
        successors.put(old, now);
        predecessors.put(now, old);
    }

    /**
     * A floor has moved as most of its landmarks have. But a level of the same size has stayed, unless its floor has
     * changed and two or more landmarks, and all of them, say otherwise.
     */
    private void addMove(String oldName, String name, List<Shift> votes) {
        votes.removeIf(shift -> !shift.floor.equals(name));
        Map<Shift, Integer> counts = new HashMap<>();
        votes.forEach(shift -> counts.merge(shift, 1, Integer::sum));
        Optional<Shift> most = votes.stream()
                .filter(shift -> 2 * counts.getOrDefault(shift, 0) > votes.size())
                .findFirst();
        Shift none = new Shift(name, 0, 0);
        Mark old = before.levels.get(oldName);
        Mark now = after.levels.get(name);
        if (old == null || now == null) {
            moves.put(oldName, most.orElse(none));
            return;
        }
        Mark oldGround = before.grounds.getOrDefault(oldName, old);
        Mark ground = after.grounds.getOrDefault(name, now);
        if (oldGround.type().equals(Landmarks.PIXELS) != ground.type().equals(Landmarks.PIXELS)) {
            moves.put(oldName, at -> new Position(name, scaled(at.row(), old, now, 1), scaled(at.col(), old, now, 0)));
        } else if (oldGround.holds().equals(ground.holds())) {
            moves.put(oldName, none);
        } else if (old.holds().equals(now.holds()) && none.apply(old.cell()).equals(now.cell())) {
            moves.put(oldName, votes.size() > 1 && counts.size() == 1 ? votes.get(0) : none);
        } else {
            most.ifPresent(shift -> moves.put(oldName, shift));
        }
    }

    /** From tiles to pixels or back, by one of the two numbers of a level's size. */
    private static int scaled(int value, Mark oldLevel, Mark level, int axis) {
        int from = Notes.number(oldLevel.holds(), "x", axis);
        return (int) Math.floor((value + 0.5) * Notes.number(level.holds(), "x", axis) / from);
    }

    /** Of the moves of its floor and of its neighbours, a block makes the one that fits best, and then the commonest. */
    private void matchBlock(Mark first, Set<Mark> seen) {
        List<Mark> block = new ArrayList<>(List.of(first));
        List<UnaryOperator<Position>> shifts = new ArrayList<>();
        Optional.ofNullable(moves.get(first.cell().floor())).ifPresent(shifts::add);
        for (int i = 0; i < block.size(); i++) {
            for (Direction side : Direction.values()) {
                before.roomAt(block.get(i).cell().step(side)).ifPresent(next -> {
                    successor(next).ifPresent(now -> shifts.add(Shift.between(next.cell(), now.cell())));
                    if (next.id().equals(first.id()) && seen.add(next)) {
                        block.add(next);
                    }
                });
            }
        }
        shifts.stream()
                .distinct()
                .max(Comparator.<UnaryOperator<Position>>comparingInt(shift -> fit(block, shift))
                        .thenComparingInt(shift -> Collections.frequency(shifts, shift)))
                .ifPresent(shift -> block.forEach(old -> namesake(old, shift).ifPresent(now -> match(old, now))));
    }

    private int fit(Collection<Mark> block, UnaryOperator<Position> shift) {
        return block.stream()
                .mapToInt(old -> namesake(old, shift)
                        .map(now -> now.holds().equals(old.holds()) ? 2 : 1)
                        .orElse(0))
                .sum();
    }

    private Optional<Mark> namesake(Mark old, UnaryOperator<Position> shift) {
        return after.roomAt(shift.apply(old.cell()))
                .filter(now -> now.id().equals(old.id()) && !predecessors.containsKey(now));
    }
}
