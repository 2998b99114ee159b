package dev.temples.play;

import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.play.Landmarks.Mark;
import dev.temples.play.LevelMove.Shift;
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
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Says what each landmark of a temple has become after a patch. The surest pairs come first, and tell how each floor has
 * moved. A room's id is sure. A map's is not, since Tiled gives the same ids again in a map that is drawn anew.
 */
final class Matching {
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
        Function<Mark, String> loot = mark -> before.areRooms() ? "" : what(mark);
        pair(old -> key(idNow(old), loot.apply(old)), now -> key(now.id(), loot.apply(now)));
        findMoves();
        Set<Mark> seen = new HashSet<>(successors.keySet());
        for (Mark first : before.marks.values()) {
            if (before.areRooms() && seen.add(first)) {
                matchBlock(first, seen);
            }
        }
        pair(old -> key(cellNow(old), what(old)), now -> now.cell() + what(now));
        if (!before.areRooms()) {
            pair(old -> key(idNow(old), key(cellNow(old), old.sort())), now -> now.id() + now.cell() + now.sort());
            pair(Mark::holds, Mark::holds);
            pair(old -> key(idNow(old), old.sort()), now -> now.id() + now.sort());
        }
    }

    private static String key(String needed, String rest) {
        return needed.isEmpty() ? "" : needed + rest;
    }

    private static String what(Mark mark) {
        return " " + mark.type() + " " + mark.holds();
    }

    private String cellNow(Mark old) {
        return moved(old.cell()).map(Position::toString).orElse("");
    }

    /** Tiles have no ids, so what is the only one of its kind in a level has a say too. */
    private void findMoves() {
        Map<String, LevelMove> levels = new HashMap<>();
        floors.forEach((old, now) -> levels.put(old, new LevelMove(now)));
        BiConsumer<Mark, Mark> vote = (old, now) ->
                Optional.ofNullable(levels.get(old.cell().floor())).ifPresent(level -> level.vote(old, now));
        successors.forEach(vote);
        if (!before.areRooms()) {
            pairs(
                    old -> key(floors.getOrDefault(old.cell().floor(), ""), what(old)),
                    now -> now.cell().floor() + what(now),
                    vote);
        }
        levels.forEach((old, level) -> moves.put(old, level.from(old, before, after)));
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

    /** An earlier id with the name that its level has now; empty text if that has gone, or it is only a position. */
    String idNow(Mark old) {
        String floor = floors.get(old.cell().floor());
        return old.idInLevel()
                .map(rest -> floor == null || rest.startsWith("@") ? "" : floor + rest)
                .orElse(old.id());
    }

    /** Matches those that are still alone, where one on each side has the key. Empty text is no key. */
    private void pair(Function<Mark, String> oldKey, Function<Mark, String> newKey) {
        pairs(oldKey, newKey, this::match);
    }

    private void pairs(Function<Mark, String> oldKey, Function<Mark, String> newKey, BiConsumer<Mark, Mark> action) {
        Map<String, List<Mark>> news = byKey(after, predecessors, newKey);
        byKey(before, successors, oldKey).forEach((key, olds) -> {
            List<Mark> found = news.getOrDefault(key, List.of());
            if (!key.isEmpty() && olds.size() == 1 && found.size() == 1) {
                action.accept(olds.get(0), found.get(0));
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
