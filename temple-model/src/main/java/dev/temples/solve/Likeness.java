package dev.temples.solve;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key under which situations with the same future are one. It leaves out what lies behind a point of no return and
 * what {@link Plenty} makes moot. Of the home's loot and {@link IdleLocks} it keeps how many there are of each sort but
 * not which, since the hero can use any of them now, to the same effect.
 */
final class Likeness {
    private final int[] words;
    private final int hash;

    Likeness(Search search, Explorer explorer, List<IdleLocks.Idle> idleLocks) {
        Situation at = explorer.at;
        Board board = search.board;
        boolean[] plenty = search.plenty.of(at);
        int lockCount = board.temple.locks().size();
        BitSet bits = new BitSet();
        int[] counts = new int[Board.OPENERS];
        for (int opener = 0; opener < Board.OPENERS; opener++) {
            counts[opener] = plenty[opener] ? Board.NONE : at.purse[opener];
            if (!plenty[opener]) {
                bits.or(search.plenty.shutAhead(at, opener));
            }
        }
        int[] sortsAtHome = new int[idleLocks.size() + explorer.stashes().size()];
        int atHome = 0;
        for (IdleLocks.Idle idle : idleLocks) {
            if (bits.get(idle.edge().lock)) {
                // Negative, to keep it apart from the sorts of loot.
                sortsAtHome[atHome++] = ~idle.sort();
                bits.clear(idle.edge().lock);
            }
        }
        BitSet ahead = search.plenty.ahead(at.zone).stashes();
        for (Stash stash : board.stashes) {
            if (ahead.get(stash.index) && !at.taken.get(stash.index) && Plenty.isWorthTaking(stash, at, plenty)) {
                if (explorer.isHome(stash.zone)) {
                    sortsAtHome[atHome++] = stash.sort;
                } else {
                    bits.set(lockCount + stash.index);
                }
            }
        }
        Arrays.sort(sortsAtHome, 0, atHome);
        int offset = lockCount + board.stashes.size();
        for (int item : Graphs.members(at.items)) {
            bits.set(offset + item);
        }
        for (int zone : explorer.homeZones()) {
            bits.set(offset + board.itemCount() + zone);
        }
        long[] packed = bits.toLongArray();
        words = Arrays.copyOf(counts, counts.length + 1 + atHome + 2 * packed.length);
        int next = counts.length;
        words[next++] = atHome;
        System.arraycopy(sortsAtHome, 0, words, next, atHome);
        next += atHome;
        for (long word : packed) {
            words[next++] = (int) word;
            words[next++] = (int) (word >>> Integer.SIZE);
        }
        hash = scatter(words);
        search.budget.spend(board.stashes.size() + words.length);
    }

    private static int scatter(int[] words) {
        int hash = 0;
        for (int word : words) {
            hash = Integer.rotateLeft((hash + word) * 0x9E3779B9, 15);
        }
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Likeness that && Arrays.equals(words, that.words);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
