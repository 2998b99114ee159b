package dev.temples.compiler.classic.dress;

import static dev.temples.compiler.classic.dress.ChangeNotes.CELL;

import dev.temples.compiler.source.Change;
import dev.temples.model.Direction;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gives every piece of every cell a room, or drops it if it is optional and finds none. */
final class Furnisher {
    /** How many cells of its hall a piece may go to. */
    private static final int HALL_REACH = 12;

    private final DraftTemple draft;
    private final SealedFights fights;
    private final Placer placer;
    private final List<List<Piece>> waiting = new ArrayList<>();
    private final List<Piece> optional = new ArrayList<>();
    private final Map<CellWay, Piece> links = new HashMap<>();

    Furnisher(DraftTemple draft, SealedFights fights) {
        this.draft = draft;
        this.fights = fights;
        placer = new Placer(draft);
    }

    /** @param noWayOn whether the boss room's only exit is to the Master Room, where the run then ends */
    void furnish(Pieces pieces, boolean noWayOn) {
        List<CellNode> nodes = draft.graph.nodes;
        for (CellNode node : nodes) {
            settle(node, pieces.of(node));
        }
        for (CellNode node : nodes) {
            lockDoorOfDeadEnd(draft.landing(node));
        }
        FloorCompactor.tighten(draft);
        List<BossWing> wings = new ArrayList<>();
        for (CellNode boss : draft.graph.bosses) {
            wings.add(new BossWing(draft, boss, waiting.get(boss.index), noWayOn));
        }
        boolean gate = !noWayOn && PastTheBoss.needsGate(draft.graph);
        for (BossWing wing : wings) {
            wing.build(placer, gate);
        }
        for (CellNode node : nodes) {
            if (fights.sealed.get(node.index)
                    && !node.isBoss()
                    && !waiting.get(node.index).isEmpty()) {
                new SealedCell(draft, node).place(waiting.get(node.index), placer);
            }
        }
        for (CellNode node : nodes) {
            for (Piece piece : fights.sealed.get(node.index) ? List.<Piece>of() : waiting.get(node.index)) {
                placer.place(piece, piece.extra ? SlotWalk.PLAIN.hostsFrom(draft, draft.landing(node)) : hostsOf(node));
                draft.landing(node).waiting--;
            }
        }
        for (Map.Entry<CellWay, Piece> link : links.entrySet()) {
            link.getValue().target = landingOf(link.getKey());
        }
        new Extras(draft, placer).add();
        for (Piece piece : optional) {
            placeOrDrop(piece);
        }
        FloorCompactor.tighten(draft);
    }

    /** Lays the cell on its floor, filled with the first of its pieces that can stay there. */
    private void settle(CellNode node, List<Piece> pieces) {
        List<Piece> needed = new ArrayList<>();
        for (Piece piece : pieces) {
            if (!piece.isOptional()) {
                needed.add(piece);
            }
            if (piece.link != null) {
                links.put(piece.link, piece);
            }
        }
        Piece keeper = null;
        for (Piece piece : pieces) {
            if (keeper == null && (!piece.deadEnd || (needed.size() == 1 && canFill(node, piece)))) {
                keeper = piece;
            } else if (piece.isOptional()) {
                optional.add(piece);
            }
        }
        keeper = keeper != null ? keeper : draft.piece(node, RoomType.EMPTY, "room");
        keeper.keepsCell = true;
        needed.remove(keeper);
        waiting.add(needed);
        if (keeper.extra) {
            draft.notes.add(Change.Kind.ADDED, node, "Added a " + keeper.role + " in " + CELL + ".");
        }
        Slot slot = draft.add(
                draft.floors.get(node.level),
                node.cell.position().row(),
                node.cell.position().col(),
                keeper);
        slot.properties = node.cell.properties();
        slot.waiting = needed.size();
        for (CellWay door : node.doors) {
            slot.doors.put(door.direction(), door.bar);
        }
        draft.land(node, slot);
    }

    /** Whether the cell is already the dead end that the piece asks for, or can be by locking its plain door. */
    private static boolean canFill(CellNode node, Piece piece) {
        if (piece.door == Side.DOOR) {
            return node.isDeadEnd() || node.doors.isEmpty();
        }
        return node.isDeadEnd()
                && node.in.get(0).bar == Side.DOOR
                && !node.in.get(0).from.isDeadEnd();
    }

    private static void lockDoorOfDeadEnd(Slot slot) {
        if (slot.piece.door != Side.DOOR) {
            Direction door = slot.doors.keySet().iterator().next();
            slot.doors.put(door, slot.piece.door);
            slot.beyond(door).doors.put(door.opposite(), slot.piece.door);
        }
    }

    /** The cell's own suite, then those of its hall that lie on the same side of every sealed fight. */
    private List<Slot> hostsOf(CellNode node) {
        List<Slot> hosts = new ArrayList<>();
        for (CellNode part : draft.graph.hall(node, fights.sealed, HALL_REACH)) {
            Slot slot = draft.landing(part);
            if (slot.isThoroughfare()) {
                hosts.addAll(slot.suite);
            }
        }
        return hosts;
    }

    /** A link lands on the one that leads back, unless a locked door shuts that in. */
    private Slot landingOf(CellWay way) {
        CellWay back = way.to.isBoss() ? way.wayBack() : way.twin();
        Piece piece = back == null ? null : links.get(back);
        return piece != null && (way.to.isBoss() || !piece.deadEnd)
                ? Objects.requireNonNull(piece.slot)
                : draft.landing(way.to);
    }

    private void placeOrDrop(Piece piece) {
        for (Slot host : hostsOf(piece.node)) {
            if (host.is(RoomType.EMPTY)) {
                placer.take(host, piece);
                return;
            }
        }
        draft.notes.dropped(piece);
    }
}
