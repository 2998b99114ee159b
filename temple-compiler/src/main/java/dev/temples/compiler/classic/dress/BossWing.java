package dev.temples.compiler.classic.dress;

import static dev.temples.compiler.classic.dress.ChangeNotes.CELL;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.source.Change;
import dev.temples.model.GameData;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds what surrounds a boss: the rooms where links land before the Boss door, the Master Room and the gate. */
final class BossWing {
    private final DraftTemple draft;
    private final CellNode node;
    private final Slot cell;
    private final boolean noWayOn;
    /** The boss cell's links that others land on. */
    private final List<Piece> returns = new ArrayList<>();

    private final List<Piece> onward = new ArrayList<>();
    private final Piece boss;
    /** Whether a link lands here that has no way back. */
    private boolean dropIn;
    /** Whether the ways in meet in the boss's cell, with the boss beside it. */
    private final boolean shared;

    private @Nullable Slot master;

    /** Settles the cells that are already there. This must come before any row or column is inserted. */
    BossWing(DraftTemple draft, CellNode node, List<Piece> links, boolean noWayOn) {
        this.draft = draft;
        this.node = node;
        this.noWayOn = noWayOn;
        cell = draft.landing(node);
        boss = cell.piece;
        List<CellWay> landedOn = new ArrayList<>();
        for (CellWay way : node.in) {
            CellWay back = way.isDoor() ? null : way.wayBack();
            dropIn |= !way.isDoor() && back == null;
            if (back != null) {
                landedOn.add(back);
            }
            noteChangedLock(way);
        }
        for (Piece piece : links) {
            (landedOn.contains(piece.link) ? returns : onward).add(piece);
        }
        CellWay deadEnd = null;
        int frontDoors = 0;
        for (CellWay door : node.doors) {
            deadEnd = deadEnd == null && isEmptyDeadEnd(door.to) ? door : deadEnd;
            frontDoors += draft.graph.open.has(door.to) ? 1 : 0;
        }
        int landings = returns.size() + (dropIn ? 1 : 0);
        shared = cell.doors.size() + landings + (deadEnd == null ? 1 : 0) > 4
                || (landings > 0 && landings + frontDoors > 1);
        if (noWayOn) {
            cell.inOnly.addAll(cell.doors.keySet());
            draft.notes.note(
                    node,
                    "Some way on from the boss in " + CELL
                            + " may be a trap, so none can be taken, and the run ends in the Master Room.");
        }
        if (shared) {
            cell.hold(draft.extra(node, RoomType.EMPTY, "antechamber"));
            draft.notes.add(
                    Change.Kind.ADDED, cell, "Added " + cell.piece.title() + ", where the ways to the boss meet.");
        } else if (deadEnd != null) {
            master = draft.landing(deadEnd.to);
            master.piece.type = RoomType.MASTER;
            cell.inOnly.remove(deadEnd.direction());
            draft.notes.add(Change.Kind.ADDED, master, "Added the Master Room, in " + CELL + ".");
        }
    }

    /** Whether a hero without the Boss Key may take this link towards the boss, being free to turn back. */
    static boolean letsBack(CellWay link) {
        CellWay back = link.wayBack();
        return back != null
                && link.link().lock().isEmpty()
                && back.link().lock().isEmpty();
    }

    private boolean isEmptyDeadEnd(CellNode other) {
        return other.isDeadEnd()
                && other.out.size() == 1
                && draft.landing(other).is(RoomType.EMPTY)
                && !other.isBoss();
    }

    private void noteChangedLock(CellWay way) {
        Cell from = way.from.cell;
        if (way.isDoor()) {
            CellSide side = from.side(way.direction());
            if (side == CellSide.SMALL_KEY || side == CellSide.BOMB) {
                draft.notes.note(
                        way.from, "The " + side.keyword() + " side between " + CELL + " and the boss is a Boss door.");
            }
        } else if (!letsBack(way) && !way.link().needs(Link.Lock.BIG_KEY)) {
            draft.notes.note(
                    way.from,
                    "The way to the boss by the " + way.link().kind().keyword() + " of " + CELL
                            + " needs the Boss Key"
                            + (way.link().lock().isPresent()
                                    ? " in place of a small key."
                                    : ", as there is no free way back."));
        }
    }

    void build(Placer placer, boolean gate) {
        cell.waiting = 0;
        Slot room = cell;
        if (shared) {
            room = placer.place(boss.behind(Side.MASTERLOCKED), cell.suite);
            room.properties = cell.properties;
            cell.properties = GameData.EMPTY;
        }
        draft.seatBoss(node, room);
        for (Piece piece : returns) {
            piece.outOnly = noWayOn;
            placer.place(piece.behind(Side.MASTERLOCKED), shared ? cell.suite : List.of(room));
        }
        if (dropIn && !shared) {
            Piece antechamber = draft.extra(node, RoomType.EMPTY, "antechamber");
            draft.land(node, placer.place(antechamber.behind(Side.MASTERLOCKED), List.of(room)));
        }
        Slot prize = master != null
                ? master
                : placer.place(
                        draft.extra(node, RoomType.MASTER, "Master Room").behind(Side.MASTERLOCKED), List.of(room));
        if (gate) {
            placer.place(draft.extra(node, RoomType.GATE, "gate").behind(Side.DOOR), List.of(prize));
        }
        for (Piece piece : onward) {
            piece.outOnly = noWayOn;
            List<Slot> hosts = new ArrayList<>(List.of(room));
            hosts.addAll(prize.suite);
            placer.place(piece.behind(piece.door), hosts);
        }
    }
}
