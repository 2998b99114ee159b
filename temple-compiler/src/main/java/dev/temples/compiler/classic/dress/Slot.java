package dev.temples.compiler.classic.dress;

import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A room's place in a draft. Its row and column shift as the grid grows. */
final class Slot {
    /** Its place in {@link DraftTemple#slots}. */
    final int index;

    final FloorGrid floor;
    /** The sides that are not walls. */
    final Map<Direction, Side> doors = new EnumMap<>(Direction.class);
    /** The doors that let a hero in but not out. */
    final Set<Direction> inOnly = EnumSet.noneOf(Direction.class);
    /** The doors that no other way may come to share. */
    final Set<Direction> unshared = EnumSet.noneOf(Direction.class);

    int row;
    int col;
    Piece piece;
    GameData properties = GameData.EMPTY;
    /** The slots that count as one place with this one, so that a piece may hang off any of them. */
    List<Slot> suite = new ArrayList<>();
    /** How many pieces of its cell still look for room. */
    int waiting;

    Slot(int index, FloorGrid floor, int row, int col, Piece piece) {
        this.index = index;
        this.floor = floor;
        this.row = row;
        this.col = col;
        this.piece = piece;
        piece.slot = this;
        suite.add(this);
    }

    void hold(Piece next) {
        piece = next;
        next.slot = this;
    }

    void join(List<Slot> other) {
        suite = other;
        other.add(this);
    }

    boolean is(RoomType type) {
        return piece.type == type;
    }

    /** Whether a hero passes through with nothing in the way. */
    boolean isThoroughfare() {
        return !piece.sealed && !piece.deadEnd;
    }

    /** The slot behind one of its doors. */
    Slot beyond(Direction door) {
        return Objects.requireNonNull(floor.next(this, door));
    }

    Position position() {
        return new Position(floor.name, row - floor.top, col - floor.left);
    }
}
