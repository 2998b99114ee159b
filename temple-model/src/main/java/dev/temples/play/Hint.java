package dev.temples.play;

import dev.temples.model.Position;
import dev.temples.moves.Move;
import java.util.List;

/**
 * The next thing worth doing on a way to win.
 *
 * @param kind what it is
 * @param where the room or tile to mark on a map
 * @param moves for {@link Run#make}, in turn: the walk there, and then the deed, as often as it is needed. A fight is no
 *     move, so for one they only lead to its room.
 * @param text one English sentence for it
 */
public record Hint(Kind kind, Position where, List<Move> moves, String text) {
    /** What a hint asks for. */
    public enum Kind {
        /** Take or buy loot, or defeat an enemy on a map. */
        TAKE,
        /** Open a lock, a cracked wall or a shortcut. */
        OPEN,
        /** Use a lever or a switch. */
        SET,
        /** Use up an item for nothing. */
        WASTE,
        /** Die, or save and quit. */
        RESTART,
        /** Go where arriving wins, takes loot or sets a switch. */
        GO,
        /** Win a room's {@linkplain Run#fight fight}, which seals the room or holds its drop. */
        FIGHT
    }

    /** Copies the list. */
    public Hint {
        moves = List.copyOf(moves);
    }
}
