package dev.temples.compiler.report.rooms;

import dev.temples.compiler.report.draw.Badges;
import dev.temples.explain.Narration;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.world.World;
import java.util.HashSet;
import java.util.Set;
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
    /** The side of the door that a move opens or goes through; null if it uses none. */
    static @Nullable Direction sideOf(Move move) {
        return GraphMoves.way(move).flatMap(Passage::direction).orElse(null);
    }

    /** The doorway on the east or south side of a cell; null for a wall. */
    static @Nullable Doorway at(Temple temple, Position cell, Direction side) {
        Passage forth = World.of(temple).door(cell, side).orElse(null);
        Passage back = World.of(temple).door(cell.step(side), side.opposite()).orElse(null);
        if (forth == null || back == null) {
            return forth == null && back == null ? null : new Doorway(forth, back, null);
        }
        Passage shared = covers(temple, forth, back) ? forth : covers(temple, back, forth) ? back : null;
        return new Doorway(forth, back, shared);
    }

    /** A door of the boss room counts as one Boss door: whoever leaves by it came in with the Boss Key. */
    private static boolean covers(Temple temple, Passage in, Passage out) {
        if (!in.locks().equals(out.locks())) {
            return false;
        }
        if (in.condition().isAlways()) {
            return out.condition().isAlways();
        }
        Set<String> needed = parts(temple, in.condition());
        Set<String> back = parts(temple, out.condition());
        if (temple.room(in.to()).type() == RoomType.BOSS && in.needs().contains(Item.BOSS_KEY)) {
            back.addAll(parts(temple, Condition.has(Item.BOSS_KEY)));
        }
        return needed.equals(back);
    }

    private static Set<String> parts(Temple temple, Condition condition) {
        Set<String> parts = new HashSet<>();
        for (Condition part : Badges.parts(condition)) {
            parts.add(Narration.condition(temple, part));
        }
        return parts;
    }
}
