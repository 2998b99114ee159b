package dev.temples.solve;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What still lies ahead of a zone, and whether the hero has plenty for it.
 *
 * <p>A hero with a key for every shut lock ahead has plenty, and goes on having plenty whatever is opened. Each such lock
 * can then be opened at will from any side that it bars, so it is as good as a door: which of them are open, and how
 * many keys are held or lie about, changes neither where the hero can go nor whether a win is left. So too for Bombs.
 */
final class Plenty {
    /** The locks, by opener, and the stashes that a zone leads to with every door open. */
    record Ahead(List<BitSet> locks, BitSet stashes) {}

    private final Board board;
    private final Budget budget;
    private final int[][] successors;
    private final int[] stage;
    private final Map<Integer, Ahead> byStage = new HashMap<>();

    Plenty(Board board, Budget budget) {
        this.board = board;
        this.budget = budget;
        successors = board.successors();
        stage = Graphs.components(successors);
    }

    Ahead ahead(int zone) {
        Ahead known = byStage.get(stage[zone]);
        if (known != null) {
            return known;
        }
        budget.spend(board.size);
        Ahead ahead = new Ahead(List.of(new BitSet(), new BitSet()), new BitSet());
        for (int reached : Graphs.postorder(successors, zone, zone + 1)) {
            for (Edge edge : board.exits[reached]) {
                if (edge.lock != Edge.NO_LOCK) {
                    ahead.locks().get(edge.opener).set(edge.lock);
                }
            }
            for (Stash stash : board.stashesIn[reached]) {
                ahead.stashes().set(stash.index);
            }
        }
        byStage.put(stage[zone], ahead);
        return ahead;
    }

    BitSet shutAhead(Situation at, int opener) {
        BitSet shut = (BitSet) ahead(at.zone).locks().get(opener).clone();
        shut.andNot(at.opened);
        return shut;
    }

    /** By opener, whether the hero has plenty. */
    boolean[] of(Situation at) {
        return new boolean[] {
            shutAhead(at, Board.KEY).cardinality() <= at.purse[Board.KEY],
            shutAhead(at, Board.BOMB).cardinality() <= at.purse[Board.BOMB]
        };
    }

    static boolean isWorthTaking(Stash stash, Situation at, boolean[] plenty) {
        return (stash.gain[Board.KEY] > 0 && !plenty[Board.KEY])
                || (stash.gain[Board.BOMB] > 0 && !plenty[Board.BOMB])
                || stash.holdsMoreThan(at.items);
    }

    /** Opens every lock of the home for which there is plenty. Says whether there was any. */
    boolean openAll(Explorer explorer) {
        boolean[] plenty = of(explorer.at);
        boolean any = false;
        for (boolean again = plenty[Board.KEY] || plenty[Board.BOMB]; again; ) {
            again = false;
            for (Edge edge : List.copyOf(explorer.frontier())) {
                if (plenty[edge.opener] && explorer.at.isShut(edge)) {
                    explorer.open(edge);
                    again = true;
                    any = true;
                }
            }
        }
        return any;
    }
}
