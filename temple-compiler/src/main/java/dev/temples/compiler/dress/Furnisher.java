package dev.temples.compiler.dress;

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

    private final Draft draft;
    private final Fights fights;
    private final Placer placer;
    private final List<List<Piece>> waiting = new ArrayList<>();
    private final List<Piece> optional = new ArrayList<>();
    private final Map<Way, Piece> links = new HashMap<>();

    Furnisher(Draft draft, Fights fights) {
        this.draft = draft;
        this.fights = fights;
        placer = new Placer(draft);
    }

    /** @param noWayOn whether the boss room's only exit is to the Master Room, where the run then ends */
    void furnish(Pieces pieces, boolean noWayOn) {
        List<Site> sites = draft.graph.sites;
        for (Site site : sites) {
            settle(site, pieces.of(site));
        }
        for (Site site : sites) {
            lockDoorOfDeadEnd(draft.landing(site));
        }
        Outline.tighten(draft);
        List<BossWing> wings = new ArrayList<>();
        for (Site boss : draft.graph.bosses) {
            wings.add(new BossWing(draft, boss, waiting.get(boss.index), noWayOn));
        }
        boolean gate = !noWayOn && Aftermath.needsGate(draft.graph);
        for (BossWing wing : wings) {
            wing.build(placer, gate);
        }
        for (Site site : sites) {
            if (fights.sealed.get(site.index)
                    && !site.isBoss()
                    && !waiting.get(site.index).isEmpty()) {
                new SealedCell(draft, site).place(waiting.get(site.index), placer);
            }
        }
        for (Site site : sites) {
            for (Piece piece : fights.sealed.get(site.index) ? List.<Piece>of() : waiting.get(site.index)) {
                placer.place(piece, piece.extra ? Routes.PLAIN.hostsFrom(draft.landing(site)) : hostsOf(site));
                draft.landing(site).waiting--;
            }
        }
        for (Map.Entry<Way, Piece> link : links.entrySet()) {
            link.getValue().target = landingOf(link.getKey());
        }
        new Extras(draft, placer).add();
        for (Piece piece : optional) {
            placeOrDrop(piece);
        }
        Outline.tighten(draft);
    }

    /** Lays the cell on its floor, filled with the first of its pieces that can stay there. */
    private void settle(Site site, List<Piece> pieces) {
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
            if (keeper == null && (!piece.deadEnd || (needed.size() == 1 && canFill(site, piece)))) {
                keeper = piece;
            } else if (piece.isOptional()) {
                optional.add(piece);
            }
        }
        keeper = keeper != null ? keeper : draft.piece(site, RoomType.EMPTY, "room");
        keeper.keepsCell = true;
        needed.remove(keeper);
        waiting.add(needed);
        if (keeper.extra) {
            draft.journal.add(Change.Kind.ADDED, site, "Added a " + keeper.role + " in " + site.title() + ".");
        }
        Slot slot = draft.add(
                draft.floors.get(site.level),
                site.cell.position().row(),
                site.cell.position().col(),
                keeper);
        slot.properties = site.cell.properties();
        slot.waiting = needed.size();
        for (Way door : site.doors()) {
            slot.doors.put(door.direction(), door.bar.side);
        }
        draft.land(site, slot);
    }

    /** Whether the cell is already the dead end that the piece asks for, or can be by locking its plain door. */
    private static boolean canFill(Site site, Piece piece) {
        if (piece.door == Side.DOOR) {
            return site.isDeadEnd() || site.doors().isEmpty();
        }
        return site.isDeadEnd()
                && site.in.get(0).bar == Bar.NONE
                && !site.in.get(0).from.isDeadEnd();
    }

    private static void lockDoorOfDeadEnd(Slot slot) {
        if (slot.piece.door != Side.DOOR) {
            Direction door = slot.doors.keySet().iterator().next();
            slot.doors.put(door, slot.piece.door);
            slot.beyond(door).doors.put(door.opposite(), slot.piece.door);
        }
    }

    /** The cell's own area, then those of its hall that lie on the same side of every sealed fight. */
    private List<Slot> hostsOf(Site site) {
        List<Slot> hosts = new ArrayList<>();
        for (Site part : CellGraph.hall(site, fights.sealed, HALL_REACH)) {
            Slot slot = draft.landing(part);
            if (slot.isThoroughfare()) {
                hosts.addAll(slot.area);
            }
        }
        return hosts;
    }

    /** A link lands on the one that leads back, unless a locked door shuts that in. */
    private Slot landingOf(Way way) {
        Way back = way.to.isBoss() ? way.wayBack() : way.twin();
        Piece piece = back == null ? null : links.get(back);
        return piece != null && (way.to.isBoss() || !piece.deadEnd)
                ? Objects.requireNonNull(piece.slot)
                : draft.landing(way.to);
    }

    private void placeOrDrop(Piece piece) {
        for (Slot host : hostsOf(piece.site)) {
            if (host.is(RoomType.EMPTY)) {
                placer.take(host, piece);
                return;
            }
        }
        draft.journal.dropped(piece);
    }
}
