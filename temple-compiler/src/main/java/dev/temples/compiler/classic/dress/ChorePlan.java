package dev.temples.compiler.classic.dress;

import dev.temples.compiler.classic.plan.Tier;
import dev.temples.compiler.source.Casting;
import dev.temples.model.Chore;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import java.util.ArrayList;
import java.util.List;

/** Gives every fight its chore. */
final class ChorePlan {
    private final DraftTemple draft;
    private final List<Chore> beasts;
    private final List<Slot> nearestFirst;
    private final List<Position> repeats = new ArrayList<>();
    /** For each floor, the chores of its must-clear monster rooms, each once. */
    private final List<List<Chore>> awake = new ArrayList<>();

    private ChorePlan(DraftTemple draft, List<Chore> beasts) {
        this.draft = draft;
        this.beasts = beasts;
        nearestFirst = SlotWalk.byDistance(draft);
        for (int i = 0; i < draft.floors.size(); i++) {
            awake.add(new ArrayList<>());
        }
    }

    static Casting cast(DraftTemple draft, List<Chore> beasts) {
        ChorePlan plan = new ChorePlan(draft, beasts);
        int mustClear = plan.cast(Tier.MONSTER, RoomType.MONSTER)
                + plan.cast(Tier.MINIBOSS, RoomType.MINIBOSS)
                + plan.cast(Tier.BOSS, RoomType.BOSS);
        plan.castSideRooms();
        return new Casting(mustClear, beasts.size(), plan.repeats);
    }

    /** The easiest go nearest. Too few beasts are spread evenly over the rooms, which keeps that order. */
    private int cast(Tier tier, RoomType type) {
        List<Slot> rooms = new ArrayList<>();
        for (Slot slot : nearestFirst) {
            if (slot.is(type) && slot.piece.sealed) {
                rooms.add(slot);
            }
        }
        List<Chore> chores = choresOf(tier);
        int used = Math.min(chores.size(), rooms.size());
        int last = -1;
        for (int i = 0; i < rooms.size(); i++) {
            Slot room = rooms.get(i);
            int pick = i * used / rooms.size();
            Chore chore = chores.get(pick);
            room.piece.chore = chore;
            if (pick == last && chore.beastId().isPresent()) {
                repeats.add(room.position());
            }
            last = pick;
            List<Chore> own = awake.get(room.piece.node.level);
            if (tier == Tier.MONSTER && (own.isEmpty() || !sameFight(own.get(own.size() - 1), chore))) {
                own.add(chore);
            }
        }
        return rooms.size();
    }

    private static boolean sameFight(Chore a, Chore b) {
        return a.difficulty() == b.difficulty() && a.beastId().equals(b.beastId());
    }

    /** The tier's beasts, easiest first; with none, the bare difficulties of its band. */
    private List<Chore> choresOf(Tier tier) {
        List<Chore> chores = new ArrayList<>();
        List<Chore> bare = new ArrayList<>();
        for (int difficulty = tier.easiest; difficulty <= tier.hardest; difficulty++) {
            bare.add(Chore.of(difficulty));
            for (Chore beast : beasts) {
                if (beast.difficulty() == difficulty) {
                    chores.add(beast);
                }
            }
        }
        return chores.isEmpty() ? bare : chores;
    }

    private void castSideRooms() {
        int[] turns = new int[awake.size()];
        for (Slot slot : nearestFirst) {
            if (slot.is(RoomType.MONSTER) && !slot.piece.sealed) {
                int level = slot.piece.node.level;
                List<Chore> chores = nearestAwake(level);
                slot.piece.chore = chores.get(turns[level]++ % chores.size());
            }
        }
    }

    /** A floor with no must-clear monsters borrows the nearest floor's. With none anywhere, the easiest serves. */
    private List<Chore> nearestAwake(int level) {
        for (int away = 0; away < draft.floors.size(); away++) {
            for (int other : new int[] {level - away, level + away}) {
                if (other >= 0 && other < awake.size() && !awake.get(other).isEmpty()) {
                    return awake.get(other);
                }
            }
        }
        return choresOf(Tier.MONSTER).subList(0, 1);
    }
}
