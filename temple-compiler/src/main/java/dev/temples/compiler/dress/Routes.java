package dev.temples.compiler.dress;

import dev.temples.model.Direction;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Walks through a draft. */
enum Routes {
    /** Through plain doors, and so back again too. */
    PLAIN,
    /** With every lock open, but through no cracked wall and not past the boss. */
    BEFORE_BOSS,
    ALL;

    /** The slots on this walk that a piece may hang off, nearest first. */
    List<Slot> hostsFrom(Slot start) {
        List<Slot> hosts = new ArrayList<>();
        for (Slot slot : from(List.of(start))) {
            if (slot.isThoroughfare()) {
                hosts.add(slot);
            }
        }
        return hosts;
    }

    private List<Slot> from(List<Slot> starts) {
        List<Slot> found = new ArrayList<>(starts);
        Set<Slot> seen = new HashSet<>(found);
        for (int i = 0; i < found.size(); i++) {
            Slot slot = found.get(i);
            if (this != ALL && slot.is(RoomType.BOSS)) {
                continue;
            }
            for (Map.Entry<Direction, Side> door : slot.doors.entrySet()) {
                if (!slot.is(RoomType.PIT) && passes(door.getValue()) && seen.add(slot.beyond(door.getKey()))) {
                    found.add(slot.beyond(door.getKey()));
                }
            }
            if (this != PLAIN && slot.piece.target != null && seen.add(slot.piece.target)) {
                found.add(slot.piece.target);
            }
        }
        return found;
    }

    private boolean passes(Side door) {
        return this == ALL || (this == PLAIN ? door == Side.DOOR : door != Side.BOMBABLE);
    }

    /** Every slot: those that can be reached, nearest first, and then the rest. */
    static List<Slot> byDistance(Draft draft) {
        List<Slot> slots = ALL.from(draft.entrances());
        Set<Slot> reached = new HashSet<>(slots);
        for (Slot slot : draft.slots) {
            if (!reached.contains(slot)) {
                slots.add(slot);
            }
        }
        return slots;
    }
}
