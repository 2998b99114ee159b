package dev.temples.compiler.classic.dress;

import static dev.temples.compiler.classic.dress.ChangeNotes.CELL;

import dev.temples.model.Chore;
import dev.temples.model.Item;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.StairsLock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What fills one room: a thing from a cell, or an extra. */
final class Piece {
    final CellNode node;
    /** What it is, in a word or two that no other piece of its cell has. */
    final String role;

    final List<Item> items = new ArrayList<>();

    RoomType type;
    int gold;
    boolean sealed;
    /** Whether it is the room that stands for its cell, and so goes by the cell's name. */
    boolean keepsCell;
    /** Whether dressing made it up. */
    boolean extra;
    /** Whether no route may lead through it. */
    boolean deadEnd;
    /** The door of its dead end. */
    Side door = Side.DOOR;
    /** Whether that door can only be left by, never entered. */
    boolean outOnly;

    StairsLock stairsLock = StairsLock.NONE;
    /** The link that it stands for. */
    @Nullable
    CellWay link;

    @Nullable
    Slot target;

    @Nullable
    Chore chore;

    @Nullable
    Slot slot;

    Piece(CellNode node, RoomType type, String role) {
        this.node = node;
        this.type = type;
        this.role = role;
    }

    /** A side fight or a puzzle, which the temple can do without. */
    boolean isOptional() {
        return type == RoomType.PUZZLE || (type == RoomType.MONSTER && !sealed);
    }

    /** Asks for a dead end with this door. */
    Piece behind(Side side) {
        deadEnd = true;
        door = side;
        return this;
    }

    /** What a note on its cell calls it, such as {@code the stairs of Hera Lobby}. */
    String title() {
        return "the " + role + " of " + CELL;
    }
}
