package dev.temples.compiler.report;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What joins two neighbouring rooms, both ways at once.
 *
 * @param forth the passage east or south, if there is one
 * @param back the passage west or north, if there is one
 * @param shared the passage that stands for both, if they are barred alike
 */
record Doorway(
        @Nullable Passage forth,
        @Nullable Passage back,
        @Nullable Passage shared) {

    /** The doorway on the east or south side of a cell; null for a wall. */
    static @Nullable Doorway at(Temple temple, Position cell, Direction side) {
        Passage forth = door(temple, cell, side);
        Passage back = door(temple, cell.step(side), side.opposite());
        if (forth == null || back == null) {
            return forth == null && back == null ? null : new Doorway(forth, back, null);
        }
        Passage shared = covers(temple, forth, back) ? forth : covers(temple, back, forth) ? back : null;
        return new Doorway(forth, back, shared);
    }

    /** The way out of a cell by this side, if it has one. */
    static @Nullable Passage door(Temple temple, Position cell, Direction side) {
        for (Passage passage : temple.exits(cell)) {
            if (passage.direction().orElse(null) == side) {
                return passage;
            }
        }
        return null;
    }

    /** A door of the boss room counts as one Boss door: whoever leaves by it came in with the Boss Key. */
    private static boolean covers(Temple temple, Passage in, Passage out) {
        if (!in.lock().equals(out.lock()) || !in.needs().containsAll(out.needs())) {
            return false;
        }
        for (Item item : in.needs()) {
            boolean bossDoor =
                    item.equals(Item.BOSS_KEY) && temple.room(in.to()).type() == RoomType.BOSS;
            if (!bossDoor && !out.needs().contains(item)) {
                return false;
            }
        }
        return true;
    }

    /** What bars a passage: its lock first, then each item that it needs. */
    static List<Symbol> barriers(Passage passage) {
        List<Symbol> barriers = new ArrayList<>(2);
        if (passage.lock().isPresent()) {
            barriers.add(passage.isCrackedWall() ? Symbol.CRACKED_WALL : Symbol.SMALL_LOCK);
        }
        for (Item item : passage.needs()) {
            barriers.add(item.equals(Item.BOSS_KEY) ? Symbol.BOSS_DOOR : Symbol.ITEM_GATE);
        }
        return barriers;
    }
}
