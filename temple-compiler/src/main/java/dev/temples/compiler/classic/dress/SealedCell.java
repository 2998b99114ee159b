package dev.temples.compiler.classic.dress;

import static dev.temples.compiler.classic.dress.ChangeNotes.CELL;

import dev.temples.compiler.source.Change;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Places the pieces that a sealed fight pushes out of its cell. Each way and piece lies either before the fight, where a
 * hero gets without it, or behind it. Only those on the same side share a door, so the fight still guards what it did.
 */
final class SealedCell {
    private final DraftTemple draft;
    private final CellNode node;
    private final Set<Direction> frontDoors = EnumSet.noneOf(Direction.class);
    private final List<Slot> front = new ArrayList<>();
    private final List<Slot> back = new ArrayList<>();

    SealedCell(DraftTemple draft, CellNode node) {
        this.draft = draft;
        this.node = node;
        for (CellWay door : node.doors) {
            if (draft.graph.dominators.canAvoid(node, door.to)) {
                frontDoors.add(door.direction());
            }
        }
    }

    void place(List<Piece> pieces, Placer placer) {
        Slot fight = draft.landing(node);
        fight.waiting = 0;
        // A side of the fight that has no door yet gets the first choice of walls.
        boolean frontFirst = frontDoors.isEmpty();
        List<Piece> first = new ArrayList<>();
        List<Piece> second = new ArrayList<>();
        for (Piece piece : pieces) {
            (isInFront(piece) == frontFirst ? first : second).add(piece);
        }
        boolean oneSided = frontDoors.isEmpty() || frontDoors.size() == fight.doors.size();
        if (oneSided && fight.doors.size() == 4 && !first.isEmpty()) {
            fight = stepAside(fight, placer);
        }
        if (!first.isEmpty() && !second.isEmpty()) {
            first.add(1, second.remove(0));
        }
        first.addAll(second);
        front.add(fight);
        back.add(fight);
        for (Piece piece : first) {
            hang(piece, fight, placer);
        }
    }

    private boolean isInFront(Piece piece) {
        CellWay link = piece.link;
        return piece.type == RoomType.ENTRANCE
                || (link != null && link.twin() != null && draft.graph.dominators.canAvoid(node, link.to));
    }

    /** With four doors on one side of it, the fight leaves the crossing for a dead end, which has walls to spare. */
    private Slot stepAside(Slot crossing, Placer placer) {
        Piece piece = crossing.piece;
        crossing.hold(draft.extra(node, RoomType.EMPTY, "crossing"));
        Slot fight = placer.place(piece.behind(Side.DOOR), crossing.suite);
        fight.properties = crossing.properties;
        crossing.properties = GameData.EMPTY;
        draft.land(node, fight);
        draft.notes.add(
                Change.Kind.NOTE,
                crossing,
                "The four doors of " + CELL
                        + " meet outside its fight, so there is a way round it from one to another.");
        if (!frontDoors.isEmpty()) {
            frontDoors.retainAll(fight.doors.keySet());
        }
        return fight;
    }

    private void hang(Piece piece, Slot fight, Placer placer) {
        boolean inFront = isInFront(piece);
        Set<Direction> walls = EnumSet.allOf(Direction.class);
        fight.unshared.clear();
        for (Direction door : fight.doors.keySet()) {
            walls.remove(door);
            if (frontDoors.contains(door) != inFront) {
                fight.unshared.add(door);
            }
        }
        fight.suite = inFront ? front : back;
        placer.place(piece, fight.suite);
        walls.retainAll(fight.doors.keySet());
        if (inFront) {
            frontDoors.addAll(walls);
        }
        if (walls.isEmpty() && (inFront || piece.link != null)) {
            draft.notes.note(
                    node,
                    "One door of the fight serves " + piece.title()
                            + " and another way, so there is a way round the fight between those two.");
        }
    }
}
