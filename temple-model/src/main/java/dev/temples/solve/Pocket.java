package dev.temples.solve;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One place where a dead end might lie. It goes through what the stuck hero could lack: a badge or an exit, and each kept
 * item that a gate there asks for. Once that is fixed, every gate is a door or a wall, and {@link Ledger} does the rest.
 */
final class Pocket {
    private static final int EXIT = Board.BADGES;

    private final Search search;
    private final Board board;
    private final Situation at;
    private final @Nullable Edge entry;
    private final int root;
    private final BitSet ground;
    private final BitSet behindRoot;
    private final Outlook outlook;
    private final boolean[] plenty;

    /** The items and badges that the stuck hero is taken to hold and to lack. The rest are undecided. */
    private record Guess(BitSet held, BitSet missing, boolean lacksExit) {
        Guess with(int item, boolean holds) {
            Guess copy = new Guess((BitSet) held.clone(), (BitSet) missing.clone(), lacksExit);
            (holds ? copy.held : copy.missing).set(item);
            return copy;
        }
    }

    /** A dead end would lie within the ground. Every way to the zones behind the root passes the root. */
    Pocket(
            Search search,
            Situation at,
            @Nullable Edge entry,
            BitSet ground,
            BitSet behindRoot,
            Outlook outlook,
            boolean[] plenty) {
        this.search = search;
        this.at = at;
        this.entry = entry;
        this.ground = ground;
        this.behindRoot = behindRoot;
        this.outlook = outlook;
        this.plenty = plenty;
        board = search.board;
        root = entry == null ? at.zone : entry.to;
    }

    /** A possible dead end for a hero who comes with at least these items, keys and Bombs. */
    Optional<Suspicion> suspicion(BitSet surelyHeld, int[] carried) {
        Deque<Guess> guesses = firstGuesses(surelyHeld);
        while (!guesses.isEmpty()) {
            Guess guess = guesses.pop();
            BitSet area = new BitSet();
            int undecided = flood(guess, area);
            if (undecided != Board.NONE) {
                guesses.push(guess.with(undecided, true));
                guesses.push(guess.with(undecided, false));
                continue;
            }
            BitSet required = onlySources(guess, surelyHeld);
            if (!area.isEmpty() && containsAll(area, required)) {
                Ledger ledger = new Ledger(search, at, entry, area, guess.held(), required);
                Optional<Suspicion> suspicion = ledger.suspicion(carried, plenty, guess.missing());
                if (suspicion.isPresent()) {
                    return suspicion;
                }
            }
        }
        return Optional.empty();
    }

    /** A dead end lacks a badge or an exit. If the ground has none of one kind, lacking that kind covers every case. */
    private Deque<Guess> firstGuesses(BitSet surelyHeld) {
        boolean[] present = new boolean[EXIT + 1];
        for (int zone = ground.nextSetBit(0); zone >= 0; zone = ground.nextSetBit(zone + 1)) {
            present[EXIT] |= board.isExit[zone];
            if (board.badge[zone] != Board.NONE) {
                present[board.badge[zone]] = true;
            }
        }
        BitSet outOfReach = (BitSet) outlook.items.clone();
        outOfReach.flip(0, board.itemCount());
        Guess open = new Guess(surelyHeld, outOfReach, false);
        Deque<Guess> guesses = new ArrayDeque<>();
        for (int goal = 0; goal <= EXIT; goal++) {
            if (goal == EXIT || !surelyHeld.get(goal)) {
                Guess guess = goal == EXIT ? new Guess(surelyHeld, outOfReach, true) : open.with(goal, false);
                if (!present[goal]) {
                    return new ArrayDeque<>(List.of(guess));
                }
                guesses.add(guess);
            }
        }
        return guesses;
    }

    /** Fills the area with what the root leads to under a guess, unless a gate asks for an item that it leaves open. */
    private int flood(Guess guess, BitSet area) {
        Deque<Integer> pending = new ArrayDeque<>();
        if (fits(root, guess)) {
            area.set(root);
            pending.add(root);
        }
        while (!pending.isEmpty()) {
            Edge[] exits = board.exits[pending.remove()];
            search.budget.spend(1 + exits.length);
            for (Edge edge : exits) {
                if (edge.needsAny(guess.missing())) {
                    continue;
                }
                for (int item : edge.needs) {
                    if (!guess.held().get(item)) {
                        return item;
                    }
                }
                if (!area.get(edge.to) && fits(edge.to, guess)) {
                    area.set(edge.to);
                    pending.add(edge.to);
                }
            }
        }
        return Board.NONE;
    }

    /** A dead end has no loot left, so it cannot hold a zone that would give what the hero lacks. */
    private boolean fits(int zone, Guess guess) {
        boolean fits = ground.get(zone)
                && !(guess.lacksExit() && board.isExit[zone])
                && (board.badge[zone] == Board.NONE || !guess.missing().get(board.badge[zone]));
        for (Stash stash : board.stashesIn[zone]) {
            fits &= !stash.holdsAny(guess.missing());
        }
        return fits;
    }

    /** An item whose one source lies behind the root was found after the hero came in for good, and so inside. */
    private BitSet onlySources(Guess guess, BitSet surelyHeld) {
        BitSet found = (BitSet) guess.held().clone();
        found.andNot(surelyHeld);
        BitSet zones = new BitSet();
        for (int item : Graphs.members(found)) {
            int source = board.onlySource(item);
            if (source != Board.NONE && behindRoot.get(source)) {
                zones.set(source);
            }
        }
        return zones;
    }

    private static boolean containsAll(BitSet set, BitSet members) {
        BitSet outside = (BitSet) members.clone();
        outside.andNot(set);
        return outside.isEmpty();
    }
}
