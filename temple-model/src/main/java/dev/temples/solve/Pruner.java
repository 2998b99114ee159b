package dev.temples.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes one pass over a play, deleting each move and round trip without which it stays legal and ends as wanted. */
final class Pruner {
    private final List<Step> play;
    private final Predicate<Situation> endsAsWanted;
    private final Budget budget;
    private final Situation at;
    private final List<Step> kept = new ArrayList<>();
    /** The room before each step, and after the last. */
    private final int[] rooms;
    /** For each moment, the one before it in the same room, and for each room its last moment. */
    private final int[] previousVisit;

    private final int[] lastVisit;
    /** For each moment, the next step that is more than a walk within a zone. */
    private final int[] nextThatMatters;

    private Pruner(Situation start, List<Step> play, Predicate<Situation> endsAsWanted, Budget budget) {
        this.play = play;
        this.endsAsWanted = endsAsWanted;
        this.budget = budget;
        at = new Situation(start);
        int length = play.size();
        rooms = new int[length + 1];
        previousVisit = new int[length + 1];
        lastVisit = new int[at.board.zoneOf.length];
        Arrays.fill(lastVisit, Board.NONE);
        rooms[0] = play.get(0).fromRoom();
        for (int moment = 0; moment <= length; moment++) {
            if (moment > 0) {
                rooms[moment] = play.get(moment - 1) instanceof Step.Go go ? go.edge().toRoom : rooms[moment - 1];
            }
            previousVisit[moment] = lastVisit[rooms[moment]];
            lastVisit[rooms[moment]] = moment;
        }
        nextThatMatters = new int[length + 1];
        nextThatMatters[length] = length;
        for (int i = length - 1; i >= 0; i--) {
            nextThatMatters[i] = play.get(i).matters() ? i : nextThatMatters[i + 1];
        }
        budget.spend(length);
    }

    /** The play after one pass; as long as before only if nothing can be deleted. It must not be empty. */
    static List<Step> prune(Situation start, List<Step> play, Predicate<Situation> endsAsWanted, Budget budget) {
        return new Pruner(start, play, endsAsWanted, budget).pass();
    }

    private List<Step> pass() {
        for (int moment = 0; moment < play.size(); ) {
            int resume = afterLongestDeletion(moment);
            if (resume > moment) {
                moment = resume;
                continue;
            }
            Step shortcut = shortcut(moment);
            Step step = shortcut != null ? shortcut : byAnyPassage(at, play.get(moment));
            kept.add(step);
            at.apply(step);
            moment += shortcut != null ? 2 : 1;
        }
        return kept;
    }

    private int afterLongestDeletion(int moment) {
        for (int resume = lastVisit[rooms[moment]]; resume > moment; resume = previousVisit[resume]) {
            budget.spend(1);
            if (!widerTripWasTried(resume) && holdsFrom(new Situation(at), resume)) {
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
                && back.edge().toRoom == out.edge().fromRoom
                && at.board.badge[out.edge().to] == Board.NONE
                && at.board.badge[back.edge().to] == Board.NONE;
    }

    /** One passage that does for the next two, as stairs or a teleport can. */
    private @Nullable Step shortcut(int moment) {
        if (moment + 1 >= play.size()
                || !(play.get(moment) instanceof Step.Go && play.get(moment + 1) instanceof Step.Go)) {
            return null;
        }
        for (Edge edge : at.board.roomExits[rooms[moment]]) {
            if (edge.toRoom == rooms[moment + 2] && at.canPass(edge)) {
                Situation after = new Situation(at);
                after.apply(new Step.Go(edge));
                if (holdsFrom(after, moment + 2)) {
                    return new Step.Go(edge);
                }
            }
        }
        return null;
    }

    private boolean holdsFrom(Situation situation, int resume) {
        for (int i = nextThatMatters[resume]; i < play.size(); i = nextThatMatters[i + 1]) {
            budget.spend(1);
            Step step = byAnyPassage(situation, play.get(i));
            if (!situation.allows(step)) {
                return false;
            }
            situation.apply(step);
        }
        return endsAsWanted.test(situation);
    }

    /** A door and a link can lead to the same room, and where one is barred the other does as well. */
    private static Step byAnyPassage(Situation situation, Step step) {
        if (step instanceof Step.Go go && !situation.canPass(go.edge())) {
            for (Edge other : situation.board.roomExits[go.fromRoom()]) {
                if (other.toRoom == go.edge().toRoom && situation.canPass(other)) {
                    return new Step.Go(other);
                }
            }
        }
        return step;
    }
}
