package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tiles of one level between which the logic makes no difference. With the patches merged into it, it becomes an area. */
final class Patch {
    /** The two tiles of one of the steps that lead from a patch into another. */
    record Crossing(int fromTile, int toTile, Direction direction) {}

    /**
     * What the steps out of a patch that play alike have in common.
     *
     * @param end where the hero ends up, which differs from the patch stepped onto if that is an automatic warp
     * @param cornerNeeds the conditions of the floors whose corners a diagonal step passes
     * @param cornerDoors the doors whose corners it passes
     */
    record Exit(Patch onto, Patch end, List<Condition> cornerNeeds, List<MapPiece> cornerDoors) {
        boolean hasCorners() {
            return !cornerNeeds.isEmpty() || !cornerDoors.isEmpty();
        }

        /** This exit once patches are merged. */
        Exit merged() {
            return new Exit(onto.owner(), end.owner(), cornerNeeds, cornerDoors);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Exit that
                    && onto == that.onto
                    && end == that.end
                    && cornerNeeds.equals(that.cornerNeeds)
                    && cornerDoors.equals(that.cornerDoors);
        }

        @Override
        public int hashCode() {
            return onto.number * 31 + end.number;
        }
    }

    final int number;
    final LevelGrid grid;
    /** The tile that names it. */
    final int tile;

    final Cover cover;
    final Map<Exit, Crossing> steps = new LinkedHashMap<>();
    /** Whether a piece covers it or is used from it, or a hero lands in it. */
    boolean hasPiece;

    private Patch owner = this;
    private Set<Patch> joined = Set.of();

    Patch(int number, LevelGrid grid, int tile, Cover cover) {
        this.number = number;
        this.grid = grid;
        this.tile = tile;
        this.cover = cover;
    }

    /** The doors and automatic things that a step from there into this patch enters, in the order in which they act. */
    List<MapPiece> enteredFrom(Patch from) {
        if (cover.pieces.isEmpty()) {
            return List.of();
        }
        List<MapPiece> entered = new ArrayList<>();
        for (MapPiece piece : cover.pieces) {
            if (piece.role() != Role.GOAL && !from.cover.pieces.contains(piece)) {
                entered.add(piece);
            }
        }
        Collections.sort(entered, MapPiece.ACTING_ORDER);
        return entered;
    }

    /** The patches to which a step leads that passes no barred corner and can be taken back. */
    Set<Patch> joined() {
        return joined;
    }

    void join(Patch other) {
        joined = joined.isEmpty() ? new HashSet<>(2) : joined;
        joined.add(other);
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
