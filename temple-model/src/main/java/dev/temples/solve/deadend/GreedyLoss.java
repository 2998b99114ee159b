package dev.temples.solve.deadend;

import dev.temples.internal.BreadthFirst;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Plays as badly as it can towards a {@link DeadEndCandidate}, with no going back. It proves nothing when it fails, but
 * a dead end that it reaches is real, and it usually reaches one where the candidate is true.
 */
final class GreedyLoss {
    private static final int FAR = Integer.MAX_VALUE;

    private final Explorer explorer;
    private final ZoneState at;
    private final DeadEndCandidate aim;
    private final @Nullable Random dice;
    /**
     * Whether it brings along the spent items that the stuck hero has enough of, as the way in may need them.
     * About one crowded floor in ten thousand is undecided without that.
     */
    private final boolean stocksUp;

    /** Attempt 0 leaves nothing to chance. Any other number is a seed. */
    GreedyLoss(Explorer explorer, DeadEndCandidate aim, int attempt) {
        dice = attempt == 0 ? null : new Random(attempt * 0x9E3779B97F4A7C15L);
        stocksUp = attempt % 2 == 1;
        this.explorer = explorer;
        this.aim = aim;
        at = explorer.at;
    }

    /** Moves the explorer on until nothing but winning is left to do. Says whether not even that is. */
    boolean reachesDeadEnd() {
        Edge entry = aim.entry();
        if (entry != null) {
            if (dice != null) {
                wander(dice, dice.nextInt(1 + dice.nextInt(1 + at.graph.stashes.size() + at.graph.locks)));
            }
            for (Stash stash : aim.vital()) {
                fetch(stash);
            }
            approach(entry.from, entry);
        }
        return exhaust();
    }

    /** Takes steps at random that keep out of the candidate and gain nothing that its hero lacks. */
    private void wander(Random random, int steps) {
        for (int step = 0; step < steps && !at.hasWon(); step++) {
            List<Edge> edges = new ArrayList<>();
            for (Edge edge : explorer.frontier()) {
                boolean harmless = !aim.zones().get(edge.to) && !givesMissing(at.graph.automatic[edge.to]);
                if (harmless && (at.canOpen(edge) || (at.canPass(edge) && !at.winsAt(edge.to)))) {
                    edges.add(edge);
                }
            }
            List<Stash> stashes = explorer.stashes();
            int choice = random.nextInt(1 + edges.size() + stashes.size()) - stashes.size();
            if (choice < 0 && !givesMissing(stashes.get(~choice))) {
                explorer.take(stashes.get(~choice));
            } else if (choice >= 0 && choice < edges.size()) {
                advance(edges.get(choice));
            }
        }
    }

    private void advance(Edge edge) {
        if (at.isShut(edge)) {
            explorer.open(edge);
        } else {
            explorer.pass(edge);
        }
    }

    private void fetch(Stash stash) {
        if (!at.taken.get(stash.index)) {
            approach(stash.zone, null);
        }
        if (explorer.stashes().contains(stash) && !at.hasWon()) {
            explorer.take(stash);
        }
    }

    /**
     * Heads for a zone, and on by an entry from there if one is given. It takes as little as it can, and on the way to
     * the entry wastes what is over before each step of no return.
     */
    private void approach(int zone, @Nullable Edge entry) {
        int[] distance = distancesTo(zone);
        while (!explorer.isHome(entry == null ? zone : entry.to) && !at.hasWon()) {
            Edge best = null;
            int nearest = FAR;
            for (Edge edge : explorer.frontier()) {
                int away = edge.equals(entry) ? -1 : distance[edge.to];
                if (away < nearest && !explorer.isHome(edge.to) && !at.winsAt(edge.to) && canPrepare(edge)) {
                    best = edge;
                    nearest = away;
                }
            }
            if (best == null) {
                return;
            }
            Stash needed = neededFor(best);
            boolean isLast = best.equals(entry);
            if (needed != null) {
                explorer.take(needed);
            } else if (at.isShut(best)) {
                explorer.open(best);
            } else if (entry == null
                    || best.reversible
                    || (!stockUp() && !wasteOne() && !(isLast && takeToWasteMore()))) {
                explorer.pass(best);
            }
        }
    }

    private boolean canPrepare(Edge edge) {
        return (edge.need.holds(at.facts) && at.canAfford(edge)) || neededFor(edge) != null;
    }

    /** The smallest stash of the home that brings the hero nearer to passing the edge. */
    private @Nullable Stash neededFor(Edge edge) {
        boolean gated = !edge.need.holds(at.facts);
        if (!gated && at.canAfford(edge)) {
            return null;
        }
        BitSet lacking = new BitSet();
        edge.need.addUndecided(at.facts, aim.missing(), lacking);
        Stash smallest = null;
        for (Stash stash : explorer.stashes()) {
            boolean helps = gated ? stash.countsTowards(lacking) : stash.gain[edge.cost] > 0;
            if (helps
                    && !stash.givesAny(aim.missing(), at.facts)
                    && (smallest == null || stash.spentItems() <= smallest.spentItems())) {
                smallest = stash;
            }
        }
        return smallest;
    }

    private boolean stockUp() {
        for (int i = 0; stocksUp && i < explorer.stashes().size(); i++) {
            Stash stash = explorer.stashes().get(i);
            for (int item : stash.kinds) {
                if (!aim.exhausted().get(item) && !givesMissing(stash)) {
                    explorer.take(stash);
                    return true;
                }
            }
        }
        return false;
    }

    private boolean wasteOne() {
        for (Edge edge : explorer.frontier()) {
            if (at.canOpen(edge)
                    && (!stocksUp || aim.exhausted().get(edge.cost))
                    && !aim.zones().get(edge.to)
                    && !givesMissing(edge.purchase)) {
                explorer.open(edge);
                return true;
            }
        }
        return false;
    }

    private boolean givesMissing(@Nullable Stash stash) {
        return stash != null && !at.taken.get(stash.index) && stash.givesAny(aim.missing(), at.facts);
    }

    /** Bombs that are over may need a key to get at more cracked walls, and so for any two spent items. */
    private boolean takeToWasteMore() {
        BitSet over = (BitSet) aim.exhausted().clone();
        for (int item = over.nextSetBit(0); item >= 0; item = over.nextSetBit(item + 1)) {
            over.set(item, at.stock[item] > 0);
        }
        for (Edge edge : explorer.frontier()) {
            boolean leadsOn =
                    at.isShut(edge) && !explorer.isHome(edge.to) && !aim.zones().get(edge.to);
            Stash stash = leadsOn && !over.isEmpty() && !over.get(edge.cost) ? neededFor(edge) : null;
            if (stash != null) {
                explorer.take(stash);
                return true;
            }
        }
        return false;
    }

    /** By paths that keep out of the candidate, and that neither need nor give what its hero lacks. */
    private int[] distancesTo(int target) {
        int[] distance = new int[at.graph.zones];
        Arrays.fill(distance, FAR);
        distance[target] = 0;
        BreadthFirst walk = new BreadthFirst(distance.length).start(target);
        while (walk.hasNext()) {
            int zone = walk.next();
            for (Edge edge : at.graph.entries[zone]) {
                if (!aim.zones().get(edge.from)
                        && edge.need.mayHoldWithout(aim.missing())
                        && !givesMissing(at.graph.automatic[edge.from])
                        && walk.reach(edge.from)) {
                    distance[edge.from] = distance[zone] + 1;
                }
            }
        }
        return distance;
    }

    private boolean exhaust() {
        while (true) {
            explorer.takeAll();
            if (at.hasWon()) {
                return false;
            }
            Edge next = null;
            boolean canWin = false;
            List<Edge> frontier = explorer.frontier();
            // The last found first, which keeps the walks between steps short.
            int shift = dice == null ? 0 : dice.nextInt(1 + frontier.size());
            for (int i = frontier.size() - 1; i >= 0 && (next == null || !isAimedAt(next)); i--) {
                Edge edge = frontier.get((i + shift) % frontier.size());
                if (at.canPass(edge) && at.winsAt(edge.to)) {
                    canWin = true;
                } else if ((at.canOpen(edge) || at.canPass(edge))
                        && (next == null || isAimedAt(edge) || reward(edge) < reward(next))) {
                    next = edge;
                }
            }
            if (next == null) {
                return !canWin;
            }
            advance(next);
        }
    }

    private int reward(Edge edge) {
        int reward = 0;
        for (Stash stash : at.graph.stashesIn[edge.to]) {
            reward += at.taken.get(stash.index) ? 0 : stash.spentItems();
        }
        return reward;
    }

    private boolean isAimedAt(Edge edge) {
        return aim.zones().get(edge.to) || !edge.need.mayHoldWithout(aim.missing());
    }
}
