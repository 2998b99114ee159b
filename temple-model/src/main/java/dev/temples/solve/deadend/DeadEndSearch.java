package dev.temples.solve.deadend;

import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.IdleLock;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.StateKey;
import dev.temples.solve.zones.Surplus;
import dev.temples.solve.zones.ZoneSearch;
import dev.temples.solve.zones.ZoneShortcut;
import dev.temples.solve.zones.ZoneState;
import dev.temples.solve.zones.ZoneStep;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a dead end, depth first over every choice that matters: what to take, what to open, and when to leave the
 * home. {@link DeadEndBound} cuts off what it can prove safe, which for most graphs is everything.
 */
public final class DeadEndSearch {
    /** The entries are the edges that may still lead into a dead end: what was ruled out stays so as play goes on. */
    private record LossBranch(Explorer explorer, List<Edge> entries, Iterator<ZoneStep> choices) {}

    private final ZoneSearch search;
    private final Set<StateKey> seen = new HashSet<>();
    private final Deque<LossBranch> branches = new ArrayDeque<>();

    private DeadEndSearch(ZoneSearch search) {
        this.search = search;
    }

    /** An explorer who is in a dead end; null if no play reaches one. */
    public static @Nullable Explorer find(ZoneSearch search, ZoneState start) {
        return new DeadEndSearch(search).run(new Explorer(search, start));
    }

    private @Nullable Explorer run(Explorer start) {
        Explorer stuck = visit(start, null);
        while (stuck == null && !branches.isEmpty()) {
            LossBranch branch = branches.element();
            if (branch.choices().hasNext()) {
                stuck = visit(branch.explorer().after(branch.choices().next()), branch.entries());
            } else {
                branches.pop();
            }
        }
        return stuck;
    }

    /** Returns a dead end if it finds one at once, and otherwise leaves what is to be tried on the stack. */
    private @Nullable Explorer visit(Explorer explorer, @Nullable List<Edge> inherited) {
        if (explorer.at.hasWon()) {
            return null;
        }
        if (search.surplus.openAll(explorer)) {
            search.fire(ZoneShortcut.SURPLUS);
        }
        // No play leads back to the start, and most searches end there, so it needs no key.
        List<IdleLock> idleLocks = inherited == null ? List.of() : IdleLock.allOf(explorer);
        if (inherited != null && !seen.add(new StateKey(search, explorer, idleLocks))) {
            return null;
        }
        DeadEndBound bound = new DeadEndBound(search, explorer);
        SiteSurvey survey = new SiteSurvey(bound);
        if (inherited == null) {
            survey.everywhere();
        } else {
            survey.untilOneIsFound(inherited);
        }
        if (bound.stuck != null) {
            return bound.stuck;
        }
        List<Edge> entries = survey.entries;
        if (!survey.mayBeAtHome && entries.isEmpty()) {
            search.fire(ZoneShortcut.DEAD_END_BOUND);
            return null;
        }
        List<ZoneStep> choices =
                choices(explorer, inherited == null ? IdleLock.allOf(explorer) : idleLocks, entries.isEmpty());
        if (choices.isEmpty()) {
            return canWinAtOnce(explorer) ? null : explorer;
        }
        branches.push(new LossBranch(explorer, entries, choices.iterator()));
        return null;
    }

    private List<ZoneStep> choices(Explorer explorer, List<IdleLock> idleLocks, boolean onlyAtHome) {
        ZoneState at = explorer.at;
        List<ZoneStep> takes = takes(explorer);
        Edge toAutomatic = onlyAtHome ? explorer.wayToAutomatic() : null;
        if (onlyAtHome && (!takes.isEmpty() || toAutomatic != null)) {
            // A play that ends in a dead end round the home takes this stash some time, and never leaves that dead end,
            // where no goal is ever met. Taking it now instead leaves every later move legal and the end the same.
            // Before a possible drop that would not hold.
            search.fire(ZoneShortcut.EAGER_TAKING);
            return toAutomatic != null ? List.of(new ZoneStep.Go(toAutomatic)) : takes.subList(0, 1);
        }
        List<ZoneStep> choices = new ArrayList<>();
        List<ZoneStep> opens = new ArrayList<>();
        BitSet triedLocks = new BitSet();
        BitSet triedIdle = new BitSet();
        for (IdleLock idle : idleLocks) {
            Edge edge = idle.edge();
            if (at.canOpen(edge)) {
                if (triedIdle.get(idle.sort())) {
                    search.fire(ZoneShortcut.SYMMETRY);
                } else {
                    opens.add(new ZoneStep.Open(edge));
                }
                triedIdle.set(idle.sort());
                triedLocks.set(edge.lock);
            }
        }
        for (Edge edge : explorer.frontier()) {
            // A purchase may meet a goal, and then it matters where it was made.
            if (at.canOpen(edge) && (!triedLocks.get(edge.lock) || edge.purchase != null)) {
                triedLocks.set(edge.lock);
                opens.add(new ZoneStep.Open(edge));
            } else if (at.canPass(edge) && !at.winsAt(edge.to)) {
                choices.add(new ZoneStep.Go(edge));
            }
        }
        choices.addAll(opens);
        choices.addAll(takes);
        return choices;
    }

    private List<ZoneStep> takes(Explorer explorer) {
        BitSet surplus = search.surplus.of(explorer.at);
        List<ZoneStep> takes = new ArrayList<>();
        BitSet triedSorts = new BitSet();
        for (Stash stash : explorer.stashes()) {
            if (triedSorts.get(stash.sort)) {
                search.fire(ZoneShortcut.SYMMETRY);
            } else if (Surplus.isWorthTaking(stash, explorer.at, surplus)) {
                triedSorts.set(stash.sort);
                takes.add(new ZoneStep.Take(stash));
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
