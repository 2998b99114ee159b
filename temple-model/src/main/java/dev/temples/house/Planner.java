package dev.temples.house;

import dev.temples.house.Wish.Contact;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives each room a cell, growing every floor from its hub inside one 9x9 plot. */
final class Planner {
    private static final int PLOT = 9;
    private static final int ATTEMPTS = 100;
    private static final Direction[] DIRECTIONS = Direction.values();

    private final Dice dice;
    private final Map<Position, Wish> rooms = new LinkedHashMap<>();
    private final Map<Wish, Position> cells = new HashMap<>();
    private int top;
    private int bottom;
    private int left;
    private int right;

    private Planner(Dice dice) {
        this.dice = dice;
    }

    /** Each room's cell, with the whole house trimmed to row and column 0. */
    static Map<Wish, Position> place(List<Wish> wishes, long familySeed) {
        long seed = familySeed;
        for (Wish wish : wishes) {
            seed = seed * 31 + wish.id.hashCode();
        }
        Dice dice = new Dice(seed);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Planner planner = new Planner(dice);
            if (planner.placeAll(wishes)) {
                return planner.trimmed();
            }
        }
        throw new IllegalStateException("Found no plan for a house of " + wishes.size() + " rooms");
    }

    /** False if the reserved walls shut the house in before every room has a cell. */
    private boolean placeAll(List<Wish> wishes) {
        for (Wish wish : wishes) {
            Position cell = cellFor(wish);
            if (cell == null) {
                return false;
            }
            rooms.put(cell, wish);
            cells.put(wish, cell);
            top = Math.min(top, cell.row());
            bottom = Math.max(bottom, cell.row());
            left = Math.min(left, cell.col());
            right = Math.max(right, cell.col());
        }
        return true;
    }

    private @Nullable Position cellFor(Wish wish) {
        if (wish.parent == null) {
            return new Position(wish.floor, 0, 0);
        }
        Position home = Objects.requireNonNull(cells.get(wish.parent));
        if (wish.isLanding()) {
            return new Position(wish.floor, home.row(), home.col());
        }
        for (Direction direction : wish.preferred) {
            if (suits(wish, home.step(direction))) {
                return home.step(direction);
            }
        }
        Position beside = nearest(wish, home, 1);
        if (beside != null || wish.contact == Contact.PARENT_ONLY) {
            return beside;
        }
        return nearest(wish, Objects.requireNonNull(cells.get(wish.standIn())), 2 * PLOT);
    }

    /** The nearest cell that suits; the seed chooses among equals. */
    private @Nullable Position nearest(Wish wish, Position home, int reach) {
        for (int distance = 1; distance <= reach; distance++) {
            Position chosen = null;
            int found = 0;
            for (int down = -distance; down <= distance; down++) {
                int across = distance - Math.abs(down);
                for (int col = home.col() - across; col <= home.col() + across; col += Math.max(1, 2 * across)) {
                    Position cell = new Position(home.floor(), home.row() + down, col);
                    if (suits(wish, cell) && dice.nextInt(++found) == 0) {
                        chosen = cell;
                    }
                }
            }
            if (chosen != null) {
                return chosen;
            }
        }
        return null;
    }

    private boolean suits(Wish wish, Position cell) {
        if (!isOnThePlot(cell) || rooms.containsKey(cell)) {
            return false;
        }
        int touched = 0;
        for (Direction direction : DIRECTIONS) {
            Wish neighbour = rooms.get(cell.step(direction));
            if (neighbour != null) {
                if (neighbour.contact != Contact.OPEN && !neighbour.equals(wish.parent)) {
                    return false;
                }
                touched++;
            }
        }
        return wish.contact == Contact.OPEN ? touched > 0 : touched == 1;
    }

    private boolean isOnThePlot(Position cell) {
        return Math.max(bottom, cell.row()) - Math.min(top, cell.row()) < PLOT
                && Math.max(right, cell.col()) - Math.min(left, cell.col()) < PLOT;
    }

    private Map<Wish, Position> trimmed() {
        Map<Wish, Position> trimmed = new LinkedHashMap<>();
        for (Map.Entry<Position, Wish> room : rooms.entrySet()) {
            Position cell = room.getKey();
            trimmed.put(room.getValue(), new Position(cell.floor(), cell.row() - top, cell.col() - left));
        }
        return trimmed;
    }
}
