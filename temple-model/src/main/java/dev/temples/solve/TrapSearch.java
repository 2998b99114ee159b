package dev.temples.solve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a dead end, depth first over every choice that matters: what to take, what to open, and when to leave the
 * home. {@link TrapBound} cuts off what it can prove safe, which for most temples is everything.
 */
final class TrapSearch {
    private record Branch(Explorer explorer, Iterator<Step> choices) {}

    private final Search search;
    private final Set<Likeness> seen = new HashSet<>();
    private final Deque<Branch> branches = new ArrayDeque<>();

    private TrapSearch(Search search) {
        this.search = search;
    }

    /** An explorer who is in a dead end; empty if no play reaches one. */
    static Optional<Explorer> find(Search search, Situation start) {
        return Optional.ofNullable(new TrapSearch(search).run(new Explorer(start, null, search.budget)));
    }

    private @Nullable Explorer run(Explorer start) {
        Explorer stuck = visit(start);
        while (stuck == null && !branches.isEmpty()) {
            Branch branch = branches.element();
            if (branch.choices().hasNext()) {
                stuck = visit(branch.explorer().after(branch.choices().next()));
            } else {
                branches.pop();
            }
        }
        return stuck;
    }

    /** Returns a dead end if it finds one at once, and otherwise leaves what is to be tried on the stack. */
    private @Nullable Explorer visit(Explorer explorer) {
        if (search.plenty.openAll(explorer)) {
            search.fired.add(Reduction.PLENTY);
        }
        List<IdleLocks.Idle> idleLocks = IdleLocks.of(explorer);
        if (!seen.add(new Likeness(search, explorer, idleLocks))) {
            return null;
        }
        TrapBound bound = new TrapBound(search, explorer);
        boolean first = seen.size() == 1;
        List<Suspicion> suspicions = bound.awayFromHome(first ? Integer.MAX_VALUE : 1);
        boolean onlyAtHome = suspicions.isEmpty();
        Optional<Suspicion> atHome = first || onlyAtHome ? bound.atHome() : Optional.empty();
        if (atHome.isPresent()) {
            suspicions.add(0, atHome.get());
        }
        if (suspicions.isEmpty()) {
            search.fired.add(Reduction.TRAP_BOUND);
            return null;
        }
        for (int i = 0; i < suspicions.size() && search.guesses(); i++) {
            Explorer player = explorer.fork();
            if (Playout.reachesDeadEnd(player, suspicions.get(i))) {
                return player;
            }
        }
        List<Step> choices = choices(explorer, idleLocks, onlyAtHome);
        if (choices.isEmpty()) {
            return canWinAtOnce(explorer) ? null : explorer;
        }
        branches.push(new Branch(explorer, choices.iterator()));
        return null;
    }

    private List<Step> choices(Explorer explorer, List<IdleLocks.Idle> idleLocks, boolean onlyAtHome) {
        Situation at = explorer.at;
        List<Step> takes = takes(explorer);
        if (onlyAtHome && !takes.isEmpty()) {
            // A play that ends in a dead end round the home takes this loot some time. Taking it now instead leaves
            // every later move legal and the end the same. Before a possible drop that would not hold.
            search.fired.add(Reduction.EAGER_TAKING);
            return takes.subList(0, 1);
        }
        List<Step> choices = new ArrayList<>();
        List<Step> opens = new ArrayList<>();
        BitSet triedLocks = new BitSet();
        BitSet triedIdle = new BitSet();
        for (IdleLocks.Idle idle : idleLocks) {
            Edge edge = idle.edge();
            if (at.canOpen(edge) && !triedLocks.get(edge.lock)) {
                if (triedIdle.get(idle.sort())) {
                    search.fired.add(Reduction.SYMMETRY);
                } else {
                    opens.add(new Step.Open(edge));
                }
                triedIdle.set(idle.sort());
                triedLocks.set(edge.lock);
            }
        }
        for (Edge edge : explorer.frontier()) {
            if (at.canOpen(edge) && !triedLocks.get(edge.lock)) {
                triedLocks.set(edge.lock);
                opens.add(new Step.Open(edge));
            } else if (at.canPass(edge) && !at.winsAt(edge.to)) {
                choices.add(new Step.Go(edge));
            }
        }
        choices.addAll(opens);
        choices.addAll(takes);
        return choices;
    }

    private List<Step> takes(Explorer explorer) {
        boolean[] plenty = search.plenty.of(explorer.at);
        List<Step> takes = new ArrayList<>();
        BitSet triedSorts = new BitSet();
        for (Stash stash : explorer.stashes()) {
            if (triedSorts.get(stash.sort)) {
                search.fired.add(Reduction.SYMMETRY);
            } else if (Plenty.isWorthTaking(stash, explorer.at, plenty)) {
                triedSorts.set(stash.sort);
                takes.add(new Step.Take(stash));
            }
        }
        return takes;
    }

    private static boolean canWinAtOnce(Explorer explorer) {
        for (Edge edge : explorer.frontier()) {
            if (explorer.at.canPass(edge) && explorer.at.winsAt(edge.to)) {
                return true;
            }
        }
        return false;
    }
}
