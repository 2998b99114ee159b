package dev.temples.solve.deadend;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import dev.temples.internal.Graphs;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Need;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneSearch;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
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
    private static final int TRIES_AT_THE_FIRST = 200;
    private static final int TRIES_AT_OTHERS = 8;

    private final DeadEndSite site;
    private final ZoneSearch search;
    private final ZoneGraph graph;
    private final Deque<Assumptions> cases = new ArrayDeque<>();
    private final Effort effort;
    private final long spentBefore;
    private long guessAt;
    private long giveUpAt;
    private @Nullable DeadEndCandidate found;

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
            DeadEndCase known = new DeadEndCase(site, cases.pop());
            if (known.settle() && examine(known)) {
                break;
            }
        }
        return found;
    }

    /** Drops the case, splits it, or finds a candidate in it. Says whether the search is over. */
    private boolean examine(DeadEndCase known) {
        if (splitOnTheOtherOfTwo(known.assumed)) {
            return false;
        }
        BitSet region = known.sure;
        boolean gaveUp = search.budget.spent() > giveUpAt;
        if (!known.assumed.exhausted.isEmpty() || !known.sureZonesHangTogether) {
            KeyBalance balance = new KeyBalance(known);
            region = balance.region(effort.steps());
            gaveUp |= balance.gaveUp();
        }
        if (region == null) {
            return false;
        }
        DeadEndCandidate rough = candidate(known, region, List.of());
        if (gaveUp || (isTimeToGuess() && site.bound.isReached(rough, 1))) {
            found = rough;
            return true;
        }
        return !splitOnBorder(known, region) && check(known, region);
    }

    /** With only keys and Bombs, to count the one while the other is undecided seldom spares a count of both. */
    private boolean splitOnTheOtherOfTwo(Assumptions assumed) {
        int other = assumed.exhausted.nextClearBit(0);
        return graph.spentItems == 2
                && assumed.exhausted.cardinality() == 1
                && !assumed.sufficient.get(other)
                && split(assumed, assumed.splitOnSpentItem(other));
    }

    /** Where cases are many, a play aimed at a rough candidate often ends the search. It is tried ever more seldom. */
    private boolean isTimeToGuess() {
        long spent = search.budget.spent() - spentBefore;
        if (!search.guesses || spent < guessAt) {
            return false;
        }
        guessAt = spent + spent / 8 + GUESS_AFTER_PASSES * graph.size;
        return true;
    }

    private DeadEndCandidate candidate(DeadEndCase known, BitSet region, List<Stash> vital) {
        return new DeadEndCandidate(site.entry, region, known.assumed.missing, known.assumed.exhausted, vital);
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

    /** Says whether the search is over. If not, it leaves the other sets of the case to be looked at. */
    private boolean check(DeadEndCase known, BitSet region) {
        PlayCheck check = new PlayCheck(known, region);
        if (check.mayEndThere(effort.isThorough())) {
            int tries = found == null ? TRIES_AT_THE_FIRST : TRIES_AT_OTHERS;
            found = candidate(known, region, check.vital);
            if (!effort.isThorough() || !search.guesses || site.bound.isReached(found, tries)) {
                return true;
            }
        }
        // Once a candidate stands there will be no proof, and the search of plays may well be quicker.
        long more = found == null ? effort.stepsOnFalseSets() : effort.stepsOnFalseSets() / 30;
        giveUpAt = Math.min(giveUpAt, search.budget.spent() + more);
        // With no zone undecided, the region is the only set that the case allows.
        int zone = undecidedZone(known, region);
        if (zone != NONE && new PlayCheck(known, known.sure).mayApproach()) {
            split(known.assumed, known.assumed.splitOnZone(zone));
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
