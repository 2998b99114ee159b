package dev.temples.compiler.read.map;

import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tiles of one level between which the logic makes no difference. With the patches merged into it, it becomes an area. */
final class Patch {
    /** The two tiles of one of the steps that lead from a patch into another. */
    record Crossing(int fromTile, int toTile, Direction direction) {}

    final int number;
    final LevelGrid grid;
    /** The tile that names it. */
    final int tile;

    final Cover cover;
    final Map<Patch, Crossing> steps = new LinkedHashMap<>();
    /** Whether a piece covers it or is used from it, or a hero lands in it. */
    boolean hasPiece;

    private Patch owner = this;

    Patch(int number, LevelGrid grid, int tile, Cover cover) {
        this.number = number;
        this.grid = grid;
        this.tile = tile;
        this.cover = cover;
    }

    /** The doors and automatic things that a step from there into this patch enters, in the order in which they act. */
    List<Piece> enteredFrom(Patch from) {
        List<Piece> entered = new ArrayList<>();
        for (Piece piece : cover.pieces) {
            if (piece.role() != Role.GOAL && !from.cover.pieces.contains(piece)) {
                entered.add(piece);
            }
        }
        Collections.sort(entered, Piece.ACTING_ORDER);
        return entered;
    }

    /** Hands its tiles to another patch. */
    void mergeInto(Patch other) {
        owner = other;
    }

    /** The patch that now holds its tiles. */
    Patch owner() {
        Patch area = this;
        while (area.owner != area) {
            area.owner = area.owner.owner;
            area = area.owner;
        }
        return area;
    }

    boolean isMerged() {
        return owner != this;
    }
}
