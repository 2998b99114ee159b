package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Condition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * All that lies on a tile and makes a step onto it differ from a step onto plain floor, ledges apart. Tiles that were
 * given the same things in the same order share one cover.
 */
final class Cover {
    final int number;
    /** The conditions of its floor. */
    final List<Condition> conditions;
    /** Its doors, goals and automatic things. */
    final List<MapPiece> pieces;

    private final List<Cover> all;
    private final Map<Object, Cover> withMore = new HashMap<>();

    private Cover(List<Cover> all, List<Condition> conditions, List<MapPiece> pieces) {
        this.all = all;
        this.conditions = conditions;
        this.pieces = pieces;
        number = all.size();
        all.add(this);
    }

    /** The cover of plain floor, which is number 0, and from which all others of a map grow. */
    static Cover plain() {
        return new Cover(new ArrayList<>(), List.of(), List.of());
    }

    /** The map's cover of this number. */
    Cover numbered(int other) {
        return all.get(other);
    }

    /** This cover with a {@link Condition}, a {@link MapPiece}, or any other value, which only sets its tiles apart. */
    Cover with(Object addition) {
        Cover more = withMore.get(addition);
        if (more == null) {
            if (addition instanceof Condition condition) {
                more = conditions.contains(condition) ? this : new Cover(all, plus(conditions, condition), pieces);
            } else {
                more = new Cover(all, conditions, addition instanceof MapPiece piece ? plus(pieces, piece) : pieces);
            }
            withMore.put(addition, more);
            more.withMore.put(addition, more);
        }
        return more;
    }

    /** Whether there is a door or a condition. */
    boolean bars() {
        return hasDoor() || !conditions.isEmpty();
    }

    boolean hasDoor() {
        for (MapPiece piece : pieces) {
            if (piece.role() == Role.DOOR) {
                return true;
            }
        }
        return false;
    }

    private static <T> List<T> plus(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list.size() + 1);
        longer.addAll(list);
        longer.add(last);
        return longer;
    }
}
