package dev.temples.solve.deadend;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import dev.temples.internal.Graphs;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Need;
import dev.temples.solve.zones.Reduction;
import dev.temples.solve.zones.Search;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneState;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the cases of what a dead end at one site could be like, and splits a case only when it must.
 *
 * <p>A case is dropped if it contradicts itself, if no set of zones {@link KeyBalance balances} in it, or if {@link
 * PlayCheck} refuses every set that it allows. Otherwise the set that balances shows what to split on: a fact or a spent
 * item that it leans on, or one of its zones. Each split covers every dead end of its case, so the choice only affects
 * the time taken.
 */
final class CaseSearch {
    private static final long GUESS_AFTER_PASSES = 40;

    private final DeadEndSite site;
    private final Search search;
    private final ZoneGraph graph;
    private final Deque<Assumptions> cases = new ArrayDeque<>();
    private final Effort effort;
    private final long spentBefore;
    private long guessAt;
    private long giveUpAt;
    private boolean gaveUp;

    CaseSearch(DeadEndSite site, Effort effort) {
        this.site = site;
        this.effort = effort;
        search = site.search;
        graph = site.graph;
        spentBefore = search.budget.spent();
        giveUpAt = spentBefore + effort.steps();
        guessAt = GUESS_AFTER_PASSES * graph.size;
    }

    /** A possible dead end; null if there is none. */
    @Nullable
    DeadEndCandidate find(Assumptions given) {
        cases.push(given);
        while (!cases.isEmpty()) {
            Assumptions assumed = cases.pop();
            BitSet region = examine(new DeadEndCase(site, assumed));
            if (region != null) {
                return candidate(assumed, region);
            }
        }
        return null;
    }

    /** The zones of a candidate; null if the case was dropped or split. */
    private @Nullable BitSet examine(DeadEndCase known) {
        if (!known.settle()) {
            return null;
        }
        gaveUp = false;
        BitSet region = known.sure;
        if (!known.assumed.exhausted.isEmpty() || !known.sureZonesHangTogether) {
            KeyBalance balance = new KeyBalance(known);
            region = balance.region(effort.steps());
            gaveUp = balance.gaveUp();
        }
        gaveUp |= search.budget.spent() > giveUpAt;
        if (region == null || gaveUp || isShownByAGuess(known.assumed, region)) {
            return region;
        }
        return splitOnBorder(known, region) || !passesPlayCheck(known, region) ? null : region;
    }

    /** Where cases are many, a play aimed at a rough candidate often ends the search. It is tried ever more seldom. */
    private boolean isShownByAGuess(Assumptions assumed, BitSet region) {
        long spent = search.budget.spent() - spentBefore;
        if (!search.guesses || spent < guessAt) {
            return false;
        }
        guessAt = spent + spent / 8 + GUESS_AFTER_PASSES * graph.size;
        return new GreedyLoss(site.bound.explorer.fork(), candidate(assumed, region)).reachesDeadEnd();
    }

    private DeadEndCandidate candidate(Assumptions assumed, BitSet region) {
        return new DeadEndCandidate(site.entry, region, assumed.missing, assumed.exhausted, gaveUp);
    }

    /** Splits on something undecided that keeps the hero from leaving the region or from winning in it, if there is any. */
    private boolean splitOnBorder(DeadEndCase known, BitSet region) {
        Assumptions assumed = known.assumed;
        BitSet facts = new BitSet();
        for (int zone : Graphs.members(region)) {
            Need goal = graph.goal[zone];
            if (goal != null) {
                goal.addUndecided(assumed.held, assumed.missing, facts);
            }
        }
        if (splitOnFact(assumed, facts, region)) {
            return true;
        }
        for (int zone : Graphs.members(region)) {
            for (Edge edge : graph.exits[zone]) {
                if (region.get(edge.to) || !edge.need.mayHoldWithout(assumed.missing)) {
                    continue;
                }
                if (!known.isOpen(edge) && !assumed.exhausted.get(edge.cost)) {
                    return split(assumed, assumed.splitOnSpentItem(edge.cost));
                }
                if (!known.isMet(edge)) {
                    edge.need.addUndecided(assumed.held, assumed.missing, facts);
                }
            }
        }
        return splitOnFact(assumed, facts, region);
    }

    /** Prefers a fact that the region itself gives, and an early one: to lack that is soonest refuted. */
    private boolean splitOnFact(Assumptions assumed, BitSet facts, BitSet region) {
        if (facts.isEmpty()) {
            return false;
        }
        Stash source = null;
        for (Stash stash : site.bound.reach.stashes) {
            if (stash.countsTowards(facts) && (source == null || region.get(stash.zone))) {
                source = stash;
                if (region.get(stash.zone)) {
                    break;
                }
            }
        }
        search.budget.spend(site.bound.reach.stashes.size() / 4);
        int fact = source == null ? facts.nextSetBit(0) : source.firstOf(facts);
        return split(assumed, assumed.splitOnFact(fact, graph));
    }

    private boolean passesPlayCheck(DeadEndCase known, BitSet region) {
        PlayCheck check = new PlayCheck(known);
        ZoneState arrival = check.arrival(region);
        if (arrival != null && check.mayEndIn(region, arrival)) {
            return true;
        }
        search.fire(arrival == null ? Reduction.NO_APPROACH : Reduction.NO_ORDER);
        giveUpAt = Math.min(giveUpAt, search.budget.spent() + effort.stepsOnFalseSets());
        boolean noneIsApproached = arrival == null && (region.equals(known.sure) || check.arrival(known.sure) == null);
        if (!noneIsApproached) {
            int zone = undecidedZone(known, region);
            // With no zone undecided, the region is the only set that the case allows.
            if (zone != NONE) {
                split(known.assumed, known.assumed.splitOnZone(zone));
            }
        }
        return false;
    }

    /** A zone next to the sure ones, and in the region if there is such a zone. */
    private int undecidedZone(DeadEndCase known, BitSet region) {
        int found = NONE;
        for (int zone : Graphs.members(known.sure)) {
            for (Edge edge : graph.exits[zone]) {
                if (known.possible.get(edge.to) && !known.sure.get(edge.to)) {
                    if (region.get(edge.to)) {
                        return edge.to;
                    }
                    found = edge.to;
                }
            }
        }
        return found;
    }

    private boolean split(Assumptions later, Assumptions next) {
        cases.push(later);
        cases.push(next);
        return true;
    }
}
