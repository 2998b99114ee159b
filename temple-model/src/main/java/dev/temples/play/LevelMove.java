package dev.temples.play;

import dev.temples.model.Position;
import dev.temples.play.Landmarks.Mark;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Works out where the positions of a floor or level have gone, from where its landmarks have. */
final class LevelMove {
    record Shift(String floor, int rows, int cols) implements UnaryOperator<Position> {
        static Shift between(Position from, Position to) {
            return new Shift(to.floor(), to.row() - from.row(), to.col() - from.col());
        }

        @Override
        public Position apply(Position cell) {
            return new Position(floor, cell.row() + rows, cell.col() + cols);
        }
    }

    private final String name;
    private final Shift none;

    /** How each landmark that is still on the floor has moved, by where it stood. */
    private final Map<Position, Shift> votes = new LinkedHashMap<>();

    LevelMove(String name) {
        this.name = name;
        none = new Shift(name, 0, 0);
    }

    void vote(Mark old, Mark now) {
        if (now.cell().floor().equals(name)) {
            votes.putIfAbsent(old.cell(), Shift.between(old.cell(), now.cell()));
        }
    }

    /**
     * A layout's floor has moved as most of its rooms have. A level of the same size has stayed, unless its floor has
     * changed and two or more landmarks, and all of them, say otherwise.
     */
    UnaryOperator<Position> from(String oldName, Landmarks before, Landmarks after) {
        Map<Shift, Integer> counts = new HashMap<>();
        votes.values().forEach(shift -> counts.merge(shift, 1, Integer::sum));
        Optional<Shift> most = votes.values().stream()
                .filter(shift -> 2 * counts.getOrDefault(shift, 0) > votes.size())
                .findFirst();
        Mark old = before.levels.get(oldName);
        Mark now = after.levels.get(name);
        if (old == null || now == null) {
            return most.orElse(none);
        }
        Mark oldGround = before.grounds.getOrDefault(oldName, old);
        Mark ground = after.grounds.getOrDefault(name, now);
        if (oldGround.type().equals(Landmarks.PIXELS) != ground.type().equals(Landmarks.PIXELS)) {
            return at -> new Position(name, scaled(at.row(), old, now, 1), scaled(at.col(), old, now, 0));
        } else if (oldGround.holds().equals(ground.holds())) {
            return none;
        } else if (old.holds().equals(now.holds()) && none.apply(old.cell()).equals(now.cell())) {
            return votes.size() > 1 && counts.size() == 1 ? most.orElse(none) : none;
        }
        // Rows or columns may have come in the middle, so each part goes with its nearest landmark. One that has moved
        // alone, or further than the level has grown, was moved by the designer, and counts only for want of others.
        Map<Position, Shift> guides = new LinkedHashMap<>(votes);
        guides.values()
                .removeIf(shift -> counts.getOrDefault(shift, 0) < 2
                        || !(fits(shift, old, now) || most.equals(Optional.of(shift))));
        if (guides.isEmpty() && !counts.containsKey(none)) {
            guides.putAll(votes);
            guides.values().removeIf(shift -> !fits(shift, old, now));
        }
        if (guides.values().stream().distinct().count() < 2) {
            return guides.values().stream().findFirst().orElse(none);
        }
        return at -> guides.entrySet().stream()
                .min(Comparator.comparingLong(guide -> Landmarks.distance(guide.getKey(), at)))
                .orElseThrow()
                .getValue()
                .apply(at);
    }

    /** Whether resizing alone can have moved something so. */
    private static boolean fits(Shift shift, Mark old, Mark now) {
        Shift corner = Shift.between(old.cell(), now.cell());
        return isWithin(shift.cols - corner.cols, size(now, 0) - size(old, 0))
                && isWithin(shift.rows - corner.rows, size(now, 1) - size(old, 1));
    }

    private static boolean isWithin(int shift, int growth) {
        return Math.min(0, growth) <= shift && shift <= Math.max(0, growth);
    }

    /** From tiles to pixels or back. */
    private static int scaled(int value, Mark old, Mark now, int axis) {
        return (int) Math.floor((value + 0.5) * size(now, axis) / size(old, axis));
    }

    /** A level's width for 0, and its height for 1. */
    private static int size(Mark level, int axis) {
        return RunNotes.number(level.holds(), "x", axis);
    }
}
