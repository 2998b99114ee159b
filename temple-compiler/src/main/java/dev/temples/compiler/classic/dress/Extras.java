package dev.temples.compiler.classic.dress;

import static dev.temples.compiler.classic.dress.ChangeNotes.CELL;

import dev.temples.compiler.source.Change;
import dev.temples.model.RoomType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Adds the shop, the save room and the camps. */
final class Extras {
    private final DraftTemple draft;
    private final Placer placer;

    Extras(DraftTemple draft, Placer placer) {
        this.draft = draft;
        this.placer = placer;
    }

    void add() {
        if (!draft.graph.entrances.isEmpty()) {
            // A shop that can be visited before anything else is what makes a cracked wall as good as open.
            addOne(RoomType.SHOP, "shop", SlotWalk.PLAIN);
            addOne(RoomType.SAVE, "save room", SlotWalk.BEFORE_BOSS);
        }
        Set<FloorGrid> camped = new HashSet<>();
        for (Slot slot : SlotWalk.byDistance(draft)) {
            if (slot.is(RoomType.EMPTY) && camped.add(slot.floor)) {
                fill(slot, RoomType.CAMP, "camp");
            }
        }
    }

    private void addOne(RoomType type, String role, SlotWalk walk) {
        Slot entrance = draft.entrances().get(0);
        List<Slot> hosts = walk.hostsFrom(draft, entrance);
        for (Slot slot : hosts) {
            if (slot.is(RoomType.EMPTY)) {
                fill(slot, type, role);
                return;
            }
        }
        placer.place(draft.extra(entrance.piece.node, type, role), hosts);
    }

    /** The room keeps its name, so that its constant does not change when an extra moves elsewhere. */
    private void fill(Slot slot, RoomType type, String role) {
        slot.piece.type = type;
        String where = slot.piece.keepsCell ? CELL : slot.piece.title();
        draft.notes.add(Change.Kind.ADDED, slot, "Added a " + role + ", in " + where + ".");
    }
}
