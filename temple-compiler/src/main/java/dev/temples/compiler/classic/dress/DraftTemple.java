package dev.temples.compiler.classic.dress;

import dev.temples.compiler.json.Limit;
import dev.temples.model.RoomType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A temple in the making. */
final class DraftTemple {
    /** The temple has outgrown a limit. */
    static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1;

        TooLarge(Limit limit) {
            super(limit.refusal("the dressed temple"));
        }
    }

    final CellGraph graph;
    /** Bottom to top. */
    final List<FloorGrid> floors = new ArrayList<>();

    final List<Slot> slots = new ArrayList<>();
    final ChangeNotes notes = new ChangeNotes();

    private final Map<CellNode, Slot> landings = new HashMap<>();
    private final Map<CellNode, Slot> bossRooms = new HashMap<>();
    private final Map<String, Integer> roleCounts = new HashMap<>();

    DraftTemple(CellGraph graph) {
        this.graph = graph;
        for (String name : graph.floors) {
            floors.add(new FloorGrid(name));
        }
    }

    /** A new piece, whose role is numbered if its cell already has one like it. */
    Piece piece(CellNode node, RoomType type, String role) {
        String key = node.index + role;
        int count = roleCounts.getOrDefault(key, 0) + 1;
        roleCounts.put(key, count);
        Piece piece = new Piece(node, type, count == 1 ? role : role + " " + count);
        piece.sealed = type.sealsByDefault();
        return piece;
    }

    /** A new piece that no cell holds. */
    Piece extra(CellNode parent, RoomType type, String role) {
        Piece piece = piece(parent, type, role);
        piece.extra = true;
        return piece;
    }

    Slot add(FloorGrid floor, int row, int col, Piece piece) {
        if (slots.size() == Limit.ROOMS.max()) {
            throw new TooLarge(Limit.ROOMS);
        }
        Slot slot = new Slot(slots.size(), floor, row, col, piece);
        floor.add(slot);
        slots.add(slot);
        return slot;
    }

    List<Slot> entrances() {
        List<Slot> entrances = new ArrayList<>();
        for (Slot slot : slots) {
            if (slot.is(RoomType.ENTRANCE)) {
                entrances.add(slot);
            }
        }
        return entrances;
    }

    /** The slot that stands for a cell, where links to the cell land. */
    Slot landing(CellNode node) {
        return Objects.requireNonNull(landings.get(node));
    }

    /** The room that is meant by a cell's name. That of a boss is the boss room, though the hero lands in its antechamber. */
    Slot named(CellNode node) {
        return bossRooms.getOrDefault(node, landing(node));
    }

    void seatBoss(CellNode node, Slot slot) {
        bossRooms.put(node, slot);
    }

    void land(CellNode node, Slot slot) {
        landings.put(node, slot);
    }
}
