package dev.temples.solve.route;

import dev.temples.solve.budget.Budget;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.Step;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes one pass over a play, deleting each move and round trip without which it stays legal and ends as wanted. */
final class PlayPruner {
    private final List<Step> play;
    private final Predicate<ZoneState> endsAsWanted;
    private final Budget budget;
    private final ZoneState at;
    private final List<Step> kept = new ArrayList<>();
    /** The place before each step, and after the last. */
    private final int[] places;
    /** For each moment, the one before it in the same place, and for each place its last moment. */
    private final int[] previousVisit;

    private final int[] lastVisit;
    /** For each moment, the next step that is more than a walk within a zone. */
    private final int[] nextThatMatters;
    /** For each moment, the least stock with which the rest of the play can pay its way. */
    private final int[][] stockNeeded;

    private PlayPruner(ZoneState start, List<Step> play, Predicate<ZoneState> endsAsWanted, Budget budget) {
        this.play = play;
        this.endsAsWanted = endsAsWanted;
        this.budget = budget;
        at = new ZoneState(start);
        int length = play.size();
        places = new int[length + 1];
        previousVisit = new int[length + 1];
        lastVisit = new int[at.graph.zoneOf.length];
        Arrays.fill(lastVisit, ZoneGraph.NONE);
        places[0] = play.get(0).fromPlace();
        for (int moment = 0; moment <= length; moment++) {
            if (moment > 0) {
                places[moment] = play.get(moment - 1) instanceof Step.Go go ? go.edge().toPlace : places[moment - 1];
            }
            previousVisit[moment] = lastVisit[places[moment]];
            lastVisit[places[moment]] = moment;
        }
        nextThatMatters = new int[length + 1];
        nextThatMatters[length] = length;
        for (int i = length - 1; i >= 0; i--) {
            nextThatMatters[i] = play.get(i).matters() ? i : nextThatMatters[i + 1];
        }
        stockNeeded = stockNeeded();
        budget.spend(length);
    }

    /** It counts each automatic stash at every visit, since a deletion may move the first. So it errs low. */
    private int[][] stockNeeded() {
        int[][] needed = new int[play.size() + 1][];
        int[] stock = new int[at.stock.length];
        needed[play.size()] = stock;
        for (int i = play.size() - 1; i >= 0; i--) {
            Step step = play.get(i);
            Stash stash = step.stash(at.graph);
            if (stash != null || step instanceof Step.Open) {
                stock = stock.clone();
                for (int item = 0; stash != null && item < stock.length; item++) {
                    stock[item] = Math.max(0, stock[item] - stash.gain[item]);
                }
                if (step instanceof Step.Open open) {
                    stock[open.edge().cost]++;
                }
            }
            needed[i] = stock;
        }
        return needed;
    }

    private boolean canPayFrom(int moment) {
        for (int item = 0; item < at.stock.length; item++) {
            if (at.stock[item] < stockNeeded[moment][item]) {
                return false;
            }
        }
        return true;
    }

    /** The play after one pass; as long as before only if nothing can be deleted. It must not be empty. */
    static List<Step> prune(ZoneState start, List<Step> play, Predicate<ZoneState> endsAsWanted, Budget budget) {
        return new PlayPruner(start, play, endsAsWanted, budget).pass();
    }

    private List<Step> pass() {
        for (int moment = 0; moment < play.size(); ) {
            int resume = afterLongestDeletion(moment);
            if (resume > moment) {
                moment = resume;
                continue;
            }
            Step shortcut = shortcut(moment);
            Step step = shortcut != null ? shortcut : byAnyEdge(at, play.get(moment));
            kept.add(step);
            at.apply(step);
            moment += shortcut != null ? 2 : 1;
        }
        return kept;
    }

    private int afterLongestDeletion(int moment) {
        for (int resume = lastVisit[places[moment]]; resume > moment; resume = previousVisit[resume]) {
            budget.spend(1);
            if (canPayFrom(resume) && !widerTripWasTried(resume) && holdsFrom(new ZoneState(at), resume)) {
                return resume;
            }
        }
        return moment;
    }

    /** A round trip between a plain step out and the step back can go only if it can go together with them. */
    private boolean widerTripWasTried(int resume) {
        return !kept.isEmpty()
                && resume < play.size()
                && kept.get(kept.size() - 1) instanceof Step.Go out
                && play.get(resume) instanceof Step.Go back
                && back.edge().toPlace == out.edge().fromPlace
                && at.graph.automatic[out.edge().to] == null
                && at.graph.automatic[back.edge().to] == null;
    }

    /** One edge that does for the next two, as stairs or a teleport can. */
    private @Nullable Step shortcut(int moment) {
        if (moment + 1 >= play.size()
                || !(play.get(moment) instanceof Step.Go && play.get(moment + 1) instanceof Step.Go)) {
            return null;
        }
        for (Edge edge : at.graph.placeExits[places[moment]]) {
            if (edge.toPlace == places[moment + 2] && at.canPass(edge)) {
                ZoneState after = new ZoneState(at);
                after.apply(new Step.Go(edge));
                if (holdsFrom(after, moment + 2)) {
                    return new Step.Go(edge);
                }
            }
        }
        return null;
    }

    private boolean holdsFrom(ZoneState state, int resume) {
        for (int i = nextThatMatters[resume]; i < play.size(); i = nextThatMatters[i + 1]) {
            budget.spend(1);
            Step step = byAnyEdge(state, play.get(i));
            if (!state.allows(step)) {
                return false;
            }
            state.apply(step);
        }
        return endsAsWanted.test(state);
    }

    /** A door and a link can lead to the same place, and where one is barred the other does as well. */
    private static Step byAnyEdge(ZoneState state, Step step) {
        if (step instanceof Step.Go go && !state.canPass(go.edge())) {
            for (Edge other : state.graph.placeExits[go.fromPlace()]) {
                if (other.toPlace == go.edge().toPlace && state.canPass(other)) {
                    return new Step.Go(other);
                }
            }
        }
        return step;
    }
}
