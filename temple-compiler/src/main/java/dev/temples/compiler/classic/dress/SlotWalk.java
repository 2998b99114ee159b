package dev.temples.compiler.classic.dress;

import dev.temples.internal.BreadthFirst;
import dev.temples.model.Direction;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Walks through a draft. */
enum SlotWalk {
    /** Through plain doors, and so back again too. */
    PLAIN,
    /** With every lock open, but through no cracked wall and not past the boss. */
    BEFORE_BOSS,
    ALL;

    /** The slots on this walk that a piece may hang off, nearest first. */
    List<Slot> hostsFrom(DraftTemple draft, Slot start) {
        List<Slot> hosts = new ArrayList<>();
        for (int index : from(draft, List.of(start)).nodes()) {
            Slot slot = draft.slots.get(index);
            if (slot.isThoroughfare()) {
                hosts.add(slot);
            }
        }
        return hosts;
    }

    private BreadthFirst from(DraftTemple draft, List<Slot> starts) {
        BreadthFirst search = new BreadthFirst(draft.slots.size());
        for (Slot start : starts) {
            search.start(start.index);
        }
        while (search.hasNext()) {
            Slot slot = draft.slots.get(search.next());
            if (this != ALL && slot.is(RoomType.BOSS)) {
                continue;
            }
            for (Map.Entry<Direction, Side> door : slot.doors.entrySet()) {
                if (!slot.is(RoomType.PIT) && passes(door.getValue())) {
                    search.reach(slot.beyond(door.getKey()).index);
                }
            }
            if (this != PLAIN && slot.piece.target != null) {
                search.reach(slot.piece.target.index);
            }
        }
        return search;
    }

    private boolean passes(Side door) {
        return this == ALL || (this == PLAIN ? door == Side.DOOR : door != Side.BOMBABLE);
    }

    /** Every slot: those that can be reached, nearest first, and then the rest. */
    static List<Slot> byDistance(DraftTemple draft) {
        BreadthFirst search = ALL.from(draft, draft.entrances());
        List<Slot> slots = new ArrayList<>();
        for (int index : search.nodes()) {
            slots.add(draft.slots.get(index));
        }
        for (Slot slot : draft.slots) {
            if (!search.has(slot.index)) {
                slots.add(slot);
            }
        }
        return slots;
    }
}
