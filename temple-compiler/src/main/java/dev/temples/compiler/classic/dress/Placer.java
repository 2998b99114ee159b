package dev.temples.compiler.classic.dress;

import dev.temples.compiler.source.Change;
import dev.temples.model.Direction;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds room for a piece at one of its hosts, in whichever way harms the map least. */
final class Placer {
    private static final Direction[] DIRECTIONS = Direction.values();

    // What each harm costs. Taking an empty room costs nothing.
    private static final int EACH_HOST_FURTHER = 2;
    private static final int WIDER_FLOOR = 3;
    private static final int DEAD_END = 6;
    private static final int EACH_CORRIDOR = 7;
    private static final int ANOTHER_CELL = 12;
    private static final int NEW_LINE = 16;
    private static final int EVICTION = 26;
    private static final int SHARED_DOOR = 28;
    private static final int EVICTION_BY_AN_EXTRA = 150;
    private static final int FLOOR_TOO_LARGE = 300;

    /** The host itself if there is no side, and otherwise the cell on that side of it. */
    private record Vacancy(int cost, Slot host, @Nullable Direction side) {}

    private final DraftTemple draft;

    Placer(DraftTemple draft) {
        this.draft = draft;
    }

    /** Places the piece. There is always a way, as long as one host has a wall or a door that may be shared. */
    Slot place(Piece piece, List<Slot> hosts) {
        Vacancy best = Objects.requireNonNull(cheapest(piece, hosts, true));
        Slot host = best.host();
        Direction side = best.side();
        if (side == null) {
            return take(host, piece);
        }
        if (!host.doors.containsKey(side)) {
            return addDeadEnd(host, side, piece);
        }
        openLine(host, side);
        Slot corridor = host.beyond(side);
        if (!piece.deadEnd) {
            corridor.hold(piece);
            return logged(corridor, piece.node, "an added corridor");
        }
        logCorridor(corridor);
        Vacancy beside = Objects.requireNonNull(cheapest(piece, List.of(corridor), false));
        return addDeadEnd(corridor, Objects.requireNonNull(beside.side()), piece);
    }

    /** Puts the piece in the place of an empty room, a side fight or a puzzle. */
    Slot take(Slot slot, Piece piece) {
        Piece old = slot.piece;
        if (old.isOptional()) {
            draft.notes.dropped(old);
        }
        slot.hold(piece);
        return logged(slot, old.node, old.extra ? "an added corridor" : ChangeNotes.HOST);
    }

    private static @Nullable Vacancy cheapest(Piece piece, List<Slot> hosts, boolean mayShare) {
        Vacancy best = null;
        for (int i = 0; i < hosts.size(); i++) {
            Slot host = hosts.get(i);
            int distance = EACH_HOST_FURTHER * Math.min(i, 20);
            if (!piece.deadEnd && host.is(RoomType.EMPTY)) {
                best = cheaper(best, distance / 4, host, null);
            } else if (!piece.deadEnd && host.piece.isOptional()) {
                best = cheaper(best, distance + (piece.extra ? EVICTION_BY_AN_EXTRA : EVICTION), host, null);
            }
            distance += piece.extra || host.piece.node == piece.node ? 0 : ANOTHER_CELL;
            for (Direction side : DIRECTIONS) {
                boolean door = host.doors.containsKey(side);
                if (!door && host.floor.next(host, side) == null) {
                    best = cheaper(best, distance + freeCellCost(host, side), host, side);
                } else if (!door || (mayShare && !host.is(RoomType.BOSS) && !host.unshared.contains(side))) {
                    int least = distance + (door ? SHARED_DOOR : NEW_LINE);
                    if (best == null || least < best.cost()) {
                        best = cheaper(best, least + lineCost(host, side), host, side);
                    }
                }
            }
        }
        return best;
    }

    private static Vacancy cheaper(@Nullable Vacancy best, int cost, Slot host, @Nullable Direction side) {
        return best != null && best.cost() <= cost ? best : new Vacancy(cost, host, side);
    }

    private static int freeCellCost(Slot host, Direction side) {
        int row = host.row + side.rowStep();
        int col = host.col + side.colStep();
        int cost = DEAD_END + (host.floor.covers(row, col) ? 0 : growthCost(host.floor, side));
        // Leave a cell to a neighbour that may need it too; otherwise go straight on.
        for (Direction direction : DIRECTIONS) {
            Slot neighbour = host.floor.at(row + direction.rowStep(), col + direction.colStep());
            cost += neighbour != null && neighbour != host && neighbour.waiting > 0 ? WIDER_FLOOR + 1 : 0;
        }
        return cost - (host.doors.containsKey(side.opposite()) ? 1 : 0);
    }

    private static int lineCost(Slot host, Direction side) {
        return growthCost(host.floor, side)
                + EACH_CORRIDOR * host.floor.doorsAcross(host, side).size();
    }

    private static int growthCost(FloorGrid floor, Direction side) {
        int extent = floor.extent(side);
        return extent < FloorGrid.FULL ? WIDER_FLOOR : extent == FloorGrid.FULL ? FLOOR_TOO_LARGE : NEW_LINE;
    }

    private Slot addDeadEnd(Slot host, Direction side, Piece piece) {
        if (host.floor.next(host, side) != null) {
            openLine(host, side);
        }
        Slot slot = draft.add(host.floor, host.row + side.rowStep(), host.col + side.colStep(), piece);
        Side door = host.is(RoomType.BOSS) ? Side.MASTERLOCKED : piece.door;
        host.doors.put(side, door);
        slot.doors.put(side.opposite(), door);
        if (piece.outOnly) {
            host.inOnly.add(side);
        }
        if (slot.isThoroughfare()) {
            slot.join(host.suite);
        }
        return logged(slot, piece.node, "a new dead end");
    }

    /** Inserts a row or column, and bridges each door that it parts. The host's own corridor is the caller's to log. */
    private void openLine(Slot host, Direction side) {
        List<Slot> near = host.floor.doorsAcross(host, side);
        List<Slot> far = new ArrayList<>();
        for (Slot slot : near) {
            far.add(slot.beyond(side));
        }
        host.floor.openLine(host, side);
        for (int i = 0; i < near.size(); i++) {
            if (near.get(i) == host) {
                addCorridor(host, side).join(host.suite);
                continue;
            }
            boolean farOwns = !near.get(i).isThoroughfare() && !far.get(i).is(RoomType.BOSS);
            Slot owner = farOwns ? far.get(i) : near.get(i);
            Slot corridor = addCorridor(owner, farOwns ? side.opposite() : side);
            if (owner.isThoroughfare()) {
                corridor.join(owner.suite);
            }
            logCorridor(corridor);
        }
    }

    /** The corridor is open to its owner, and the door with its lock moves to the far end. */
    private Slot addCorridor(Slot owner, Direction side) {
        Piece piece = draft.extra(owner.piece.node, RoomType.EMPTY, side.keyword() + " corridor");
        Slot corridor = draft.add(owner.floor, owner.row + side.rowStep(), owner.col + side.colStep(), piece);
        corridor.doors.put(side, Objects.requireNonNull(owner.doors.put(side, Side.DOOR)));
        corridor.doors.put(side.opposite(), Side.DOOR);
        if (owner.inOnly.remove(side)) {
            corridor.inOnly.add(side);
        }
        return corridor;
    }

    private void logCorridor(Slot corridor) {
        draft.notes.add(
                Change.Kind.ADDED, corridor, "Added " + corridor.piece.title() + ", across a new row or column.");
    }

    private Slot logged(Slot slot, CellNode host, String where) {
        Piece piece = slot.piece;
        if (piece.extra) {
            draft.notes.add(Change.Kind.ADDED, slot, host, "Added " + piece.title() + ", in " + where + ".");
        } else {
            draft.notes.add(Change.Kind.MOVED, slot, host, "Moved " + piece.title() + " to " + where + ".");
        }
        return slot;
    }
}
